// My work: every version of the visitor's documents and code. A version is named by its content and
// never rewritten, so that no tab can overwrite what another has kept.

import * as v from 'valibot';
import { MODE_NAMES } from '../../document/doc.ts';
import { UNTOUCHED } from '../../player/session.ts';
import type { Shelf } from './shelf.ts';

/** Of an input or a program, in characters. */
export const LONGEST_KEPT = 5_000_000;
/** Of one work. Past either, its older versions are thinned out. */
export const MOST_VERSIONS = 100;
const MOST_CHARACTERS = 25_000_000;

export const versionSchema = v.object({
  id: v.string(),
  work: v.string(),
  kind: v.picklist([...MODE_NAMES, 'code']),
  /** The judge problem that it is for, or empty. */
  problem: v.string(),
  /** How it begins. */
  preview: v.string(),
  size: v.number(),
  at: v.number(),
});
export type Version = v.InferOutput<typeof versionSchema>;

const nameSchema = v.object({ work: v.string(), name: v.string() });

/** A version before it is kept. `text` is a stored document, or a program. */
export type Draft = Pick<Version, 'work' | 'kind' | 'problem' | 'preview'> & { text: string };

export interface Work {
  work: string;
  name: string;
  /** The newest first. */
  versions: Version[];
}

/** Two 32-bit hashes of the FNV kind. `crypto.subtle` is asynchronous, and missing on plain HTTP. */
export function idOf({ work, text }: Draft): string {
  let [low, high] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ (low >>> 7), 0x5bd1e995);
  }
  return [work, low >>> 0, high >>> 0].join('-');
}

/** Drops those nearest to the next for their age, so the first and the recent ones stay. */
function surplusOf(newestFirst: Version[]): Version[] {
  const [left, surplus] = [[...newestFirst], [] as Version[]];
  const most = left[0].work === UNTOUCHED ? 2 : MOST_VERSIONS;
  const size = (): number => left.reduce((sum, version) => sum + version.size, 0);
  while (left.length > 2 && (left.length > most || size() > MOST_CHARACTERS)) {
    const spans = left
      .slice(1, -1)
      .map(({ at }, newer) => (left[newer].at - at) / (left[0].at - at || 1));
    surplus.push(...left.splice(spans.lastIndexOf(Math.min(...spans)) + 1, 1));
  }
  return surplus;
}

export class Library {
  /** Versions that are on their way to the shelf, or that it has refused. */
  readonly unsaved = new Map<string, { version: Version; text: string }>();
  /** Whether the last write failed. */
  isRefusing = false;
  #versions = new Map<string, Version>();
  #names = new Map<string, string>();
  #writes = 0;
  #lastAt = 0;

  /** `refused` hears when the shelf stops doing as it is asked. */
  constructor(
    readonly shelf: Shelf,
    readonly refused: () => void,
  ) {}

  /** Catches up with other tabs. A damaged record is passed over, and left as it is. */
  async refresh(): Promise<void> {
    const writes = this.#writes;
    try {
      const [versions, names] = await Promise.all(
        ['about ', 'name '].map((prefix) => this.shelf.list(prefix)),
      );
      if (writes !== this.#writes) return this.refresh();
      const all = [
        ...versions.filter((version) => v.is(versionSchema, version)),
        ...Array.from(this.unsaved.values(), ({ version }) => version),
      ];
      this.#versions = new Map(all.map((version) => [version.id, version]));
      const named = names.filter((name) => v.is(nameSchema, name));
      this.#names = new Map(named.map(({ work, name }) => [work, name]));
    } catch {
      this.refused();
    }
  }

  /** The newest first. Untouched examples are among them, so that a new visit can open on one. */
  get versions(): Version[] {
    return [...this.#versions.values()].sort((a, b) => b.at - a.at);
  }

  get works(): Work[] {
    const works = new Map<string, Work>();
    for (const version of this.versions) {
      const { work } = version;
      if (!works.has(work))
        works.set(work, { work, name: this.#names.get(work) ?? '', versions: [] });
      works.get(work)?.versions.push(version);
    }
    works.delete(UNTOUCHED);
    return [...works.values()];
  }

  find(id: string): Version | undefined {
    return this.#versions.get(id);
  }

  async read(id: string): Promise<string | undefined> {
    const text = this.unsaved.get(id)?.text ?? (await this.shelf.get(`text ${id}`).catch(() => {}));
    return typeof text === 'string' ? text : undefined;
  }

  /** `replaced` names a version that was only a stage on the way to this one. */
  keep(draft: Draft, { replaced, at }: { replaced?: string; at?: number } = {}): Promise<boolean> {
    const { text, ...about } = draft;
    this.#lastAt = Math.max(Date.now(), this.#lastAt + 1);
    const version = { ...about, id: idOf(draft), size: text.length, at: at ?? this.#lastAt };
    if (replaced) this.#forget(replaced);
    this.#versions.set(version.id, version);
    const others = this.versions.filter(
      ({ work, kind }) => work === version.work && kind === version.kind,
    );
    const surplus = surplusOf(others).map(({ id }) => id);
    return this.#put(version, text, replaced ? [replaced, ...surplus] : surplus);
  }

  /** Puts back a version as it was: one that was deleted, or that a reload overtook. */
  restore(version: Version, text: string): Promise<boolean> {
    return this.#put(version, text, []);
  }

  rename(work: string, name: string): void {
    this.#names.set(work, name);
    void this.#write([[`name ${work}`, { work, name }]], []);
  }

  /** Resolves to the way to bring it back. */
  async delete({ work, name, versions }: Work): Promise<() => void> {
    const texts = await Promise.all(versions.map(({ id }) => this.read(id)));
    this.#names.delete(work);
    await this.#write([], [`name ${work}`, ...versions.flatMap(({ id }) => this.#forget(id))]);
    return () => {
      if (name) this.rename(work, name);
      for (const [at, text] of texts.entries())
        if (text !== undefined) void this.restore(versions[at], text);
    };
  }

  /** Gives the keys to delete from the shelf. */
  #forget(id: string): string[] {
    this.#versions.delete(id);
    this.unsaved.delete(id);
    return [`about ${id}`, `text ${id}`];
  }

  async #put(version: Version, text: string, dropped: string[]): Promise<boolean> {
    const [{ id }, pending] = [version, { version, text }];
    const deletes = dropped.flatMap((other) => this.#forget(other));
    this.#versions.set(id, version);
    this.unsaved.set(id, pending);
    const puts: [string, unknown][] = [
      [`about ${id}`, version],
      [`text ${id}`, text],
    ];
    const isKept = await this.#write(puts, deletes);
    if (isKept && this.unsaved.get(id) === pending) this.unsaved.delete(id);
    return isKept;
  }

  async #write(puts: [string, unknown][], deletes: string[]): Promise<boolean> {
    this.#writes++;
    const isKept = await this.shelf.write(puts, deletes).then(
      () => true,
      () => false,
    );
    const isNews = !isKept && !this.isRefusing;
    this.isRefusing = !isKept;
    if (isNews) this.refused();
    return isKept;
  }
}
