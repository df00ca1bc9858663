import { PathlightError } from '../../wasm/src/error.ts';
import { MODE_NAMES, type ModeName } from '../document/doc.ts';
import { writeStored } from '../document/link.ts';
import { readStored } from '../document/stored.ts';
import type { Workspace } from './workspace.ts';

const DELAY_MS = 300;

/** A browser stores about 5 MB for a site. A longer input leaves the last save as it is. */
export const LONGEST_SAVED = 1_000_000;

/** Storage is passed as a function, since merely naming `localStorage` throws in a sandbox. */
export class Autosave {
  /** What each key held when this tab last looked. An idle tab must not overwrite another's work. */
  readonly #known = new Map<string, string>();
  /** Modes whose save could not be read. It is left alone, for the release that wrote it. */
  readonly #kept = new Set<ModeName>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #warned = false;

  constructor(
    readonly storage: () => Storage,
    readonly workspace: Workspace,
  ) {
    this.#guarded(() => this.#restore());
    for (const [key, value] of this.#entries()) this.#known.set(key, value);
    workspace.listen(() => {
      this.#timer ??= setTimeout(() => this.save(), DELAY_MS);
    });
  }

  save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const [key, value] of this.#entries()) {
      if (this.#known.get(key) === value) continue;
      this.#known.set(key, value);
      this.#guarded(() => this.storage().setItem(`pathlight.${key}`, value));
    }
  }

  #entries(): [string, string][] {
    const { sessions, own } = this.workspace;
    const { mode, language } = own;
    const docs = sessions
      .filter(({ doc }) => !this.#kept.has(doc.mode) && doc.input.length <= LONGEST_SAVED)
      .map(({ doc, step }): [string, string] => [
        `doc.${doc.mode}`,
        writeStored({ doc, step, language }),
      ]);
    return [['mode', mode], ['language', language], ...docs];
  }

  #restore(): void {
    const { workspace } = this;
    const read = (key: string): string | null => this.storage().getItem(`pathlight.${key}`);
    const language = read('language');
    if (language === 'en' || language === 'ko') workspace.own.language = language;
    workspace.own.mode = MODE_NAMES.find((mode) => mode === read('mode')) ?? workspace.mode;
    for (const mode of MODE_NAMES) {
      const text = read(`doc.${mode}`);
      try {
        const stored = text === null ? null : readStored(text);
        if (stored) workspace.restore(stored.doc, stored.step);
        else workspace.sessionOf(mode);
      } catch (error) {
        if (!(error instanceof PathlightError)) throw error;
        this.#kept.add(mode);
        workspace.warn({ code: 'autosave-unreadable', line: 0, values: [] });
      }
    }
  }

  #guarded(action: () => void): void {
    try {
      action();
    } catch {
      if (!this.#warned) this.workspace.warn({ code: 'autosave-failed', line: 0, values: [] });
      this.#warned = true;
    }
  }
}
