import { PathlightError } from '../../wasm/src/error.ts';
import type { Language, Message } from '../../wasm/src/messages/index.ts';
import type { Algorithm } from '../../wasm/src/recording.ts';
import type { Doc, ModeName } from '../document/doc.ts';
import { examples, firstProblem } from '../document/examples.ts';
import type { Stored } from '../document/link.ts';
import { type Runner, Session } from '../player/session.ts';
import { Task } from '../player/task.ts';

export const FIRST_DOCS: Record<ModeName, Doc> = {
  graph: examples.dijkstra,
  grid: examples.swamp,
  elephant: examples.elephant,
  shark: examples.shark,
  problem: firstProblem,
};

/** The visitor's work: a session for each mode, so that switching loses nothing. */
export class Workspace {
  /** What the visitor has chosen. A guest's mode and language hide it for a while. */
  readonly own: { mode: ModeName; language: Language };
  /** The session of a link or a file that was opened. It is never saved over the visitor's own. */
  guest: Session | null = null;
  #guestLanguage: Language | null = null;
  #detour: ModeName | null = null;
  /** The player asks for each next step. */
  predicting = false;
  /** Where a comparison opens. */
  rivalStep = 0;
  /** The algorithm that the graph's run is being compared with. */
  rival: Algorithm | null = null;
  readonly #sessions = new Map<ModeName, Session>();
  readonly #listeners = new Set<() => void>();

  constructor(
    readonly runner: Runner,
    language: Language,
  ) {
    this.own = { mode: 'graph', language };
  }

  /** A guest stands in for its own mode only, and waits there while another is looked at. */
  get mode(): ModeName {
    return this.#detour ?? this.guest?.doc.mode ?? this.own.mode;
  }

  get language(): Language {
    return this.#guestLanguage ?? this.own.language;
  }

  get session(): Session {
    return this.guest?.doc.mode === this.mode ? this.guest : this.sessionOf(this.mode);
  }

  /** Shows someone else's document, or with null goes back to the visitor's own. */
  host(stored: Stored | null): void {
    this.guest = stored && new Session(this.runner, stored.doc, stored.step);
    this.guest?.listen(() => this.changed());
    this.#guestLanguage = stored?.language ?? null;
    this.#detour = null;
    this.predicting = stored?.view?.predict ?? false;
    this.rival = stored?.rival ?? null;
    this.rivalStep = stored?.step ?? 0;
    this.warn(null);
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
    if (this.session === this.guest) return this.guest.open(doc, step);
    this.set({ mode: doc.mode });
    return this.session.open(doc, step);
  }

  set({
    mode,
    language,
    rival,
  }: {
    mode?: ModeName;
    language?: Language;
    rival?: Algorithm | null;
  }): void {
    if (rival !== undefined) [this.rival, this.rivalStep] = [rival, 0];
    if (language) {
      this.own.language = language;
      this.#guestLanguage = null;
    }
    if (mode && this.guest) this.#detour = mode === this.guest.doc.mode ? null : mode;
    else if (mode) this.own.mode = mode;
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

  /** What the last `attempt` is doing. */
  task: Task | null = null;

  /** Runs something that the input may refuse, and shows the refusal. */
  async attempt(action: (task: Task) => Promise<unknown>, subject = ''): Promise<void> {
    this.task = new Task(() => this.changed());
    try {
      await this.task.during(action(this.task));
      if (this.subject) this.warn(null);
    } catch (error) {
      if (!(error instanceof PathlightError)) throw error;
      if (error.code !== 'cancelled') this.warn(error.detail, subject);
    }
    this.changed();
  }

  listen(listener: () => void): void {
    this.#listeners.add(listener);
  }

  changed(): void {
    for (const listener of this.#listeners) listener();
  }
}
