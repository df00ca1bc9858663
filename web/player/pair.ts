import type { Doc } from '../document/doc.ts';
import { Latest, orThrow } from './latest.ts';
import { Playback } from './playback.ts';
import { type Outcome, type Runner, Session, type Shown } from './session.ts';

/** How one side of a comparison differs from the document. */
export type Variant = Partial<Pick<Doc, 'algorithm' | 'mistake'>>;

/** What makes a run with a mistake in it the right one. */
export function rightVariant({ recording }: Outcome): Variant {
  const { mistake } = recording;
  return mistake && 'algorithm' in recording
    ? { mistake: '', algorithm: mistake.right }
    : { mistake: '' };
}

/** Two runs on one clock. The longer leads, and the shorter waits at its last step. */
export class Pair {
  readonly sessions: Session[];
  readonly leader: Session;
  readonly playback: Playback;

  constructor(outcomes: Outcome[], step: number, changed: () => void, owner?: Session) {
    this.sessions = outcomes.map((outcome) => {
      const session = new Session(async () => outcome, outcome.doc);
      session.owner = owner;
      void session.open(outcome.doc, { step, outcome });
      return session;
    });
    const [left, right] = this.sessions.map(({ shown }) => shown?.replay.stepCount ?? 0);
    const [leader, other] = right > left ? this.sessions.toReversed() : this.sessions;
    this.leader = leader;
    this.playback = new Playback(() => leader, changed);
    leader.listen(() => {
      other.seek(leader.step);
      changed();
    });
  }
}

/** The pair for a session's document, as that changes. The last pair stays on show meanwhile. */
export class Comparison {
  readonly #pairs: Latest<[Session, Shown, variants: string], Pair>;
  #owner: Session | undefined;
  #step = 0;

  constructor(runner: Runner, changed: () => void) {
    this.#pairs = new Latest(async (task, owner, shown, variants) => {
      const outcomes = await Promise.all(
        JSON.parse(variants).map(async (variant: Variant) =>
          Object.keys(variant).length === 0
            ? shown
            : orThrow(await runner({ ...shown.doc, ...variant }, task)),
        ),
      );
      const before = this.pair?.playback;
      // Whoever picks a new route on a map wants to see where it leads.
      const isMap = before && shown.recording.kind === 'flood';
      const pair = new Pair(outcomes, isMap ? Number.MAX_SAFE_INTEGER : this.#step, changed, owner);
      if (before) Object.assign(pair.playback, { speed: before.speed, stride: before.stride });
      before?.pause();
      return pair;
    }, changed);
  }

  get pair(): Pair | undefined {
    return this.#pairs.made?.value;
  }

  get isOld(): boolean {
    return this.pair !== undefined && this.#pairs.current === undefined;
  }

  /** What the pair is waiting for: first the document's own run, and then the other side's. */
  get work(): Pick<Session, 'task' | 'error' | 'again'> {
    return this.#owner && !this.#pairs.wanted ? this.#owner : this.#pairs;
  }

  follow(owner: Session, variants: Variant[], step: number): void {
    [this.#owner, this.#step] = [owner, step];
    if (owner.shown && !owner.isOld) this.#pairs.want(owner, owner.shown, JSON.stringify(variants));
    else this.#pairs.drop();
  }

  close(): void {
    this.#pairs.drop();
    this.pair?.playback.pause();
    this.#pairs.made = undefined;
  }
}
