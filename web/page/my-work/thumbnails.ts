// Pictures of the versions on show. They are drawn when looked at, and never stored.

import { readStored } from '../../document/stored.ts';
import { Latest } from '../../player/latest.ts';
import type { Task } from '../../player/task.ts';
import { thumbnailOf } from '../parts/thumbnail.ts';
import type { Version } from '../work/library.ts';
import type { Workspace } from '../work/workspace.ts';

/** A longer document is shown by its first lines. */
const LONGEST_DRAWN = 30_000;

export class Thumbnails {
  /** By version. Empty where there is no picture. */
  readonly #addresses = new Map<string, string>();
  readonly #drawing: Latest<[Version], string>;

  constructor(
    readonly workspace: Workspace,
    changed: () => void,
  ) {
    this.#drawing = new Latest(
      (task, version) => this.#draw(version, task),
      () => {
        const { wanted, task, current } = this.#drawing;
        if (wanted && !task) this.#addresses.set(wanted[0].id, current ?? '');
        changed();
      },
    );
  }

  of({ id }: Version): string {
    return this.#addresses.get(id) ?? '';
  }

  /** Draws one after another, from the top. */
  want(versions: Version[]): void {
    const next = versions.find(({ id }) => !this.#addresses.has(id));
    if (next) this.#drawing.want(next);
  }

  close(): void {
    this.#drawing.drop();
    for (const address of this.#addresses.values()) URL.revokeObjectURL(address);
  }

  async #draw({ id, kind, size }: Version, task: Task): Promise<string> {
    const { library } = this.workspace;
    if (kind === 'code' || size > LONGEST_DRAWN) return '';
    const { doc } = readStored((await library.read(id)) ?? '');
    return thumbnailOf(this.workspace, { ...doc, algorithm: 'auto', mistake: '' }, task);
  }
}
