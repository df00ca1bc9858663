import type { Algorithm } from '../../wasm/src/web.ts';
import { Latest, orThrow } from './latest.ts';
import { Playback } from './playback.ts';
import { type Outcome, type Runner, Session, type Shown } from './session.ts';

/** A side of a comparison: the document's own run, the right one for its mistake or program, or an algorithm's. */
export type Variant = 'own' | 'right' | Algorithm;

/** The run that the engine held a mistake against. One without a mistake is right as it is. */
export function rightOutcome(outcome: Outcome): Outcome {
  const { mistake, ...recording } = outcome.recording;
  if (!mistake) return outcome;
  return {
    doc: { ...outcome.doc, mistake: '' },
    recording: { ...recording, ...mistake.rightRun },
    notices: [],
  };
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
  readonly #pairs: Latest<[Session, Shown, ...Variant[]], Pair>;
  #owner: Session | undefined;
  #step = 0;

  constructor(runner: Runner, changed: () => void) {
    this.#pairs = new Latest(async (task, owner, shown, ...variants) => {
      const outcomeOf = async (variant: string): Promise<Outcome> => {
        if (variant === 'own') return shown;
        if (variant === 'right' && !shown.recording.own) return rightOutcome(shown);
        const change = variant === 'right' ? { run: undefined } : { algorithm: variant };
        return orThrow(await runner({ ...shown.doc, ...change }, task));
      };
      const outcomes = await Promise.all(variants.map(outcomeOf));
      const before = this.pair?.playback;
      // Whoever picks a new route on a map wants to see where it leads.
      const isMap = before && shown.isFilm;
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
    if (owner.shown && !owner.isOld) this.#pairs.want(owner, owner.shown, ...variants);
    else this.#pairs.drop();
  }

  close(): void {
    this.#pairs.drop();
    this.pair?.playback.pause();
    this.#pairs.made = undefined;
  }
}
