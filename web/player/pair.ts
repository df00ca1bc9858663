import type { Doc } from '../document/doc.ts';
import { Playback } from './playback.ts';
import { type Runner, Session } from './session.ts';

/** Two runs on one clock. The longer leads, and the shorter waits at its last step. */
export class Pair {
  readonly sessions: Session[];
  readonly playback: Playback;
  readonly ready: Promise<unknown>;

  constructor(runner: Runner, docs: Doc[], step: number, changed: () => void, owner?: Session) {
    this.sessions = docs.map((doc) => Object.assign(new Session(runner, doc, step), { owner }));
    this.playback = new Playback(() => this.leader, changed);
    for (const session of this.sessions) {
      session.listen(() => {
        if (session === this.leader) this.#follow();
        changed();
      });
    }
    // The leader may have moved on before the other run arrived.
    this.ready = Promise.all(this.sessions.map((session) => session.settled())).then(() =>
      this.#follow(),
    );
  }

  get leader(): Session {
    const [left, right] = this.sessions.map(({ shown }) => shown?.replay.stepCount ?? 0);
    return this.sessions[right > left ? 1 : 0];
  }

  #follow(): void {
    const { leader } = this;
    // A run that has yet to arrive keeps its own first step: it may turn out the longer one.
    for (const other of this.sessions) if (other !== leader && other.shown) other.seek(leader.step);
  }
}
