import type { Algorithm, Language, Message } from '../../../wasm/src/web.ts';
import type { Doc, ModeName } from '../../document/doc.ts';
import type { Stored } from '../../document/link.ts';
import { readStored } from '../../document/stored.ts';
import { desks } from '../../modes/page.ts';
import type { Desk } from '../../modes/page-mode.ts';
import { failure, Latest, orThrow } from '../../player/latest.ts';
import {
  type Moment,
  newWork,
  type Opening,
  type Runner,
  Session,
  UNTOUCHED,
} from '../../player/session.ts';
import type { Task } from '../../player/task.ts';
import { Codes } from './codes.ts';
import { keepSession } from './keeper.ts';
import { Library, LONGEST_KEPT, type Version } from './library.ts';
import type { Shelf } from './shelf.ts';

/** The document of a link or a file, shown beside the visitor's own. */
export interface Guest {
  session: Session;
  /** Until the visitor chooses one. */
  language: Language | null;
  /** Another mode that is being looked at meanwhile. */
  detour: ModeName | null;
  /** Ties it to an entry of the browser's history. */
  visit: string;
}

/** Something to do that takes a while and may be refused. */
type Errand = (task: Task) => Promise<unknown>;

/** What one tab has open: a session for each mode, so that switching loses nothing. */
export class Workspace {
  /** What the visitor has chosen. A guest's mode and language hide it for a while. */
  readonly own: { mode: ModeName; language: Language };
  guest: Guest | null = null;
  /** A first visit's welcome is on show, until it is closed or other work is opened. */
  isWelcoming = false;
  /** The player asks for each next step. */
  predicting = false;
  /** The algorithm that the run is being compared with, and the comparison's step. */
  rival: Algorithm | null = null;
  rivalStep = 0;
  /** The workbench: whether a student checks code or only its output, and what they have pasted of that. */
  checking = { isOpen: false, hasCode: true, printed: '' };
  /** A program's run is shown beside the right one. */
  isBeside = false;
  /** What went wrong outside any run, by its code. Each shows until it is dismissed. */
  readonly warnings = new Map<string, Message>();
  readonly library: Library;
  readonly codes: Codes;
  /** Opening or saving something, and the name of the file that it is about. The last one counts. */
  readonly errand = new Latest<[Errand, string], unknown>(
    (task, errand) => errand(task),
    () => this.changed(),
  );
  readonly #sessions = new Map<ModeName, Session>();
  readonly #listeners = new Set<() => void>();
  readonly #warned = new Set<string>();

  constructor(
    readonly runner: Runner,
    language: Language,
    shelf: Shelf,
  ) {
    this.own = { mode: 'graph', language };
    this.library = new Library(shelf, () => this.warn(failure('storage-refused').error));
    this.codes = new Codes(this.library, ({ work, text }) => this.#edited(work, text));
  }

  /** A guest stands in for its own mode only, and waits there while another is looked at. */
  get mode(): ModeName {
    return this.guest ? (this.guest.detour ?? this.guest.session.doc.mode) : this.own.mode;
  }

  get desk(): Desk {
    return desks[this.mode];
  }

  get language(): Language {
    return this.guest?.language ?? this.own.language;
  }

  get showsGuest(): boolean {
    return this.guest?.detour === null;
  }

  get session(): Session {
    return this.guest && this.showsGuest ? this.guest.session : this.sessionOf(this.mode);
  }

  /** The visitor's own sessions that have been opened. */
  get sessions(): Session[] {
    return [...this.#sessions.values()];
  }

  sessionOf(mode: ModeName): Session {
    const first = { doc: desks[mode].first, step: 0, work: UNTOUCHED };
    return this.#sessions.get(mode) ?? this.restore(first);
  }

  /** Starts a mode's session, with nothing to undo. */
  restore(moment: Moment): Session {
    const session = this.sessionFor(moment, false);
    this.#sessions.set(moment.doc.mode, session);
    return session;
  }

  /** A session whose every change is kept. */
  sessionFor({ doc, step, work }: Moment, isGuest: boolean): Session {
    const session = new Session(this.runner, doc, step, work);
    keepSession(this.library, session, isGuest);
    session.listen(() => this.#edited(session.work, session.doc.input));
    return session;
  }

  #edited(work: string, text: string): void {
    if (text.length > LONGEST_KEPT && !this.#warned.has(work)) {
      this.#warned.add(work);
      this.warn(failure('too-large-to-keep').error);
    }
    this.changed();
  }

  /** Shows someone else's document, or with null goes back to the visitor's own. */
  host(stored: Stored | null): void {
    this.guest = stored && {
      session: this.sessionFor({ ...stored, work: UNTOUCHED }, true),
      language: stored.language,
      detour: null,
      visit: newWork(),
    };
    this.isWelcoming = false;
    this.predicting = stored?.view?.predict ?? false;
    this.rival = stored?.rival ?? null;
    this.rivalStep = stored?.step ?? 0;
    this.changed();
  }

  /** Makes the guest's document the visitor's own, as it stands. */
  adoptGuest(): void {
    const { guest, predicting, rival, rivalStep } = this;
    if (!guest) return;
    const { doc, step, work } = guest.session.moment;
    void this.open(doc, { step, work: work || newWork() });
    Object.assign(this, { predicting, rival, rivalStep });
    this.session.answers = guest.session.answers;
    this.changed();
  }

  /** Shows a document as the visitor's own, in its mode. It can be undone. */
  open(doc: Doc, opening?: Opening): Promise<unknown> {
    if (this.guest && (this.showsGuest || this.guest.session.doc.mode === doc.mode)) {
      // Whoever goes on from a link goes on in the language on show.
      this.own.language = this.language;
      this.host(null);
    }
    this.set({ mode: doc.mode });
    return this.session.open(doc, opening);
  }

  /** Opens what the visitor has just picked, and gives up on anything that was still being opened. */
  choose(doc: Doc, opening?: Opening): Promise<unknown> {
    this.errand.drop();
    return this.open(doc, opening);
  }

  /** Opens a version from My work. */
  reopen({ id, kind, problem, work }: Version): Promise<unknown> {
    return this.attempt(async ({ signal }) => {
      const text = orThrow((await this.library.read(id)) ?? failure('version-gone'));
      if (signal.aborted) return;
      if (kind === 'code') return this.codes.open({ problem, text, work });
      const { doc, step } = readStored(text);
      void this.open(doc, { step, work });
    });
  }

  /** Takes a deleted work off the screen, and out of undo's reach. */
  close(work: string): void {
    this.codes.close(work);
    if (this.guest?.session.work === work) this.host(null);
    this.guest?.session.history.forget((moment) => moment.work === work);
    for (const { history, doc } of this.sessions) {
      history.forget((moment) => moment.work === work);
      if (history.present.work !== work) continue;
      this.#sessions.delete(doc.mode);
      this.sessionOf(doc.mode).history.past = history.past;
    }
    this.changed();
  }

  undo(): void {
    // A file that is still being opened is the last thing that was done.
    if (this.errand.task?.slow) this.errand.task.cancel();
    else void this.session.undo();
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
    const { guest } = this;
    if (mode && mode !== this.mode) this.rival = null;
    if (mode) this.isWelcoming = false;
    if (rival !== undefined) [this.rival, this.rivalStep] = [rival, 0];
    if (language) this.own.language = language;
    if (language && guest) guest.language = null;
    if (mode && guest) guest.detour = mode === guest.session.doc.mode ? null : mode;
    else if (mode) this.own.mode = mode;
    this.changed();
  }

  endWelcome(): void {
    this.isWelcoming = false;
    this.changed();
  }

  warn(warning: Message): void {
    this.warnings.set(warning.code, warning);
    this.changed();
  }

  /** An errand must do nothing more once its task is cancelled. */
  attempt(errand: Errand, subject = ''): Promise<unknown> {
    this.errand.drop();
    this.errand.start(errand, subject);
    return this.errand.settled();
  }

  /** Returns the way to stop listening. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  changed(): void {
    // Whoever has begun to work needs its room, and all of the controls.
    if (this.isWelcoming && (this.session.history.canUndo || this.predicting || this.rival))
      this.isWelcoming = false;
    for (const listener of this.#listeners) listener();
  }
}
