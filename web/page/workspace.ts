import { PathlightError } from '../../wasm/src/error.ts';
import type { Language, Message } from '../../wasm/src/messages/index.ts';
import type { Algorithm } from '../../wasm/src/recording.ts';
import type { Doc, ModeName } from '../document/doc.ts';
import { examples, firstProblem } from '../document/examples.ts';
import { type Runner, Session } from '../player/session.ts';

export const FIRST_DOCS: Record<ModeName, Doc> = {
  graph: examples.dijkstra,
  grid: examples.swamp,
  elephant: examples.elephant,
  shark: examples.shark,
  problem: firstProblem,
};

/** The visitor's work: a session for each mode, so that switching loses nothing. */
export class Workspace {
  mode: ModeName = 'graph';
  /** The algorithm that the graph's run is being compared with. */
  rival: Algorithm | null = null;
  readonly #sessions = new Map<ModeName, Session>();
  readonly #listeners = new Set<() => void>();

  constructor(
    readonly runner: Runner,
    public language: Language,
  ) {}

  get session(): Session {
    return this.sessionOf(this.mode);
  }

  sessionOf(mode: ModeName): Session {
    return this.#sessions.get(mode) ?? this.restore(FIRST_DOCS[mode], 0);
  }

  /** The sessions that have been opened. */
  get sessions(): Session[] {
    return [...this.#sessions.values()];
  }

  /** Starts a mode's session on a document, with nothing to undo. */
  restore(doc: Doc, step: number): Session {
    const session = new Session(this.runner, doc, step);
    session.listen(() => this.changed());
    this.#sessions.set(doc.mode, session);
    return session;
  }

  /** Shows a document in its mode, in place of the one there. It can be undone. */
  open(doc: Doc, step = 0): Promise<void> {
    this.set({ mode: doc.mode });
    return this.session.open(doc, step);
  }

  set(fields: Partial<Pick<Workspace, 'mode' | 'language' | 'rival'>>): void {
    Object.assign(this, fields);
    this.changed();
  }

  /** Something that went wrong outside any run. It shows until it is dismissed with null. */
  warning: Message | null = null;

  /** The name of the file that the warning is about, if any. */
  subject = '';

  warn(warning: Message | null, subject = ''): void {
    this.warning = warning;
    this.subject = subject;
    this.changed();
  }

  /** Runs something that the input may refuse, and shows the refusal. */
  async attempt(action: () => unknown, subject = ''): Promise<void> {
    try {
      await action();
      if (this.subject) this.warn(null);
    } catch (error) {
      if (!(error instanceof PathlightError)) throw error;
      this.warn(error.detail, subject);
    }
  }

  listen(listener: () => void): void {
    this.#listeners.add(listener);
  }

  changed(): void {
    for (const listener of this.#listeners) listener();
  }
}
