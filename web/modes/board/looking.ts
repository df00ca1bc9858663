/** Where a run stands. `run` is any value that changes when the board does. */
export interface Moment {
  run: unknown;
  step: number;
  playing: boolean;
}

/** Decides whether a pointer on a board only looks, or uses the brush. */
export class Looking {
  #chosen: 'look' | 'brush' | null = null;
  #last: Moment | undefined;

  /** A finger looks by default, since it is also how the page is scrolled. */
  constructor(public byTouch: boolean) {}

  choose(tool: 'look' | 'brush', now: Moment): void {
    this.#chosen = tool;
    this.#last = now;
  }

  /** A brush is put down when the run is played or stepped. An edit may move the step too. */
  at(now: Moment): boolean {
    const last = this.#last ?? now;
    const stepped = now.run === last.run && now.step !== last.step && now.step > 0;
    if (this.#chosen === 'brush' && (now.playing ? !last.playing : stepped)) this.#chosen = null;
    this.#last = now;
    return this.#chosen ? this.#chosen === 'look' : this.byTouch || now.playing || now.step > 0;
  }
}
