// Picks up where the visitor left off: from this tab's own state, or else from their newest work.

import { MODE_NAMES } from '../../document/doc.ts';
import { readStored } from '../../document/stored.ts';
import { failure } from '../../player/latest.ts';
import { migrateReleased } from './released.ts';
import { readTab, writeTab } from './tab.ts';
import type { Workspace } from './workspace.ts';

const DELAY_MS = 300;

/** Read only when needed, since merely naming one throws in a sandbox. */
type Storages = Pick<Window, 'localStorage' | 'sessionStorage'>;

export class Memory {
  /** What this tab last knew each shared key to hold. An idle tab must not overrule another. */
  readonly #known = new Map<string, string>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasWarned = false;

  constructor(
    readonly workspace: Workspace,
    readonly storages: Storages,
  ) {}

  /** `visit` is as in `readTab`. */
  async resume(visit: unknown): Promise<void> {
    const { workspace, storages } = this;
    const { own } = workspace;
    const language = this.#shared('language');
    if (language === 'en' || language === 'ko') own.language = language;
    own.mode = MODE_NAMES.find((mode) => mode === this.#shared('mode')) ?? own.mode;
    await workspace.library.refresh();
    const local = this.#guarded(() => storages.localStorage);
    if (local) await migrateReleased(workspace, local);
    const tab = this.#guarded(() => storages.sessionStorage.getItem('pathlight.tab'));
    if (tab) await readTab(workspace, tab, visit);
    await this.#openNewest();
    for (const [key, value] of this.#entries()) this.#known.set(key, value);
    workspace.listen(() => {
      this.#timer ??= setTimeout(() => this.save(), DELAY_MS);
    });
  }

  /** Documents and code are in My work from the moment that they change. This saves the rest. */
  save(): void {
    const { workspace, storages } = this;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#guarded(() => {
      // If the new state is refused, a reload must find My work, and not an earlier state.
      storages.sessionStorage.removeItem('pathlight.tab');
      storages.sessionStorage.setItem('pathlight.tab', writeTab(workspace));
    });
    for (const [key, value] of this.#entries()) {
      if (this.#known.get(key) === value) continue;
      this.#known.set(key, value);
      this.#guarded(() => storages.localStorage.setItem(`pathlight.${key}`, value));
    }
  }

  /** What a new tab starts from. */
  #entries(): [string, string][] {
    const { own, sessions } = this.workspace;
    return [
      ...Object.entries(own),
      ...sessions.map(({ doc, work, step }): [string, string] => [
        `step.${doc.mode}`,
        `${step} ${work}`,
      ]),
    ];
  }

  /** For each mode, and each problem's code, that this tab has nothing of its own for. */
  async #openNewest(): Promise<void> {
    const { workspace } = this;
    const { library, codes, sessions } = workspace;
    const taken = new Set([
      ...sessions.map(({ doc }) => doc.mode),
      ...codes.all.map(({ problem }) => `code ${problem}`),
    ]);
    for (const { id, kind, problem, work } of library.versions) {
      const slot = kind === 'code' ? `code ${problem}` : kind;
      const text = taken.has(slot) ? undefined : await library.read(id);
      if (text === undefined) continue;
      try {
        if (kind === 'code') codes.restore({ problem, text, work });
        else {
          const { doc, step } = readStored(text);
          const [, last, of] = /^(\d+) (.*)$/.exec(this.#shared(`step.${kind}`) ?? '') ?? [];
          workspace.restore({ doc, work, step: of === work ? Number(last) : step });
        }
        taken.add(slot);
      } catch {
        // It stays in My work, which says what is wrong with it. The one before it opens.
      }
    }
  }

  #shared(key: string): string | null | undefined {
    return this.#guarded(() => this.storages.localStorage.getItem(`pathlight.${key}`));
  }

  #guarded<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch {
      if (!this.#hasWarned) this.workspace.warn(failure('tab-not-kept').error);
      this.#hasWarned = true;
      return undefined;
    }
  }
}
