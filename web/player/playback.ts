import type { Session } from './session.ts';

export type Stride = 'edge' | 'round';

export const SPEEDS: number[] = [0.5, 1, 2, 4, 16, 64];

/** At speed 1: long enough to read a sentence's numbers. */
const STEP_MS = 1100;
const FRAME_MS = 33;

/** Moves through a session's steps, by hand or on a timer. */
export class Playback {
  speed = 1;
  stride: Stride = 'edge';
  /** An author may show only some of the steps. */
  range: [first: number, last: number] = [0, Number.POSITIVE_INFINITY];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly session: () => Session,
    readonly changed: () => void,
  ) {}

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  /** Too fast for a screen reader to follow. */
  get racing(): boolean {
    return this.playing && this.#pause < STEP_MS;
  }

  get #pause(): number {
    return (this.session().shown?.isFilm ? FRAME_MS : STEP_MS) / this.speed;
  }

  get first(): number {
    return Math.min(this.range[0], this.last);
  }

  get last(): number {
    return Math.max(Math.min(this.range[1], (this.session().shown?.replay.stepCount ?? 0) - 1), 0);
  }

  play(): void {
    if (this.playing || !this.session().shown) return;
    if (this.session().step >= this.last) this.#go(this.first);
    this.#wait(0.25);
    this.changed();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.changed();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  seek(step: number): void {
    this.pause();
    this.#go(step);
  }

  move(direction: 1 | -1, stride: Stride = this.stride): void {
    this.seek(this.#neighbour(direction, stride));
  }

  #neighbour(direction: 1 | -1, stride: Stride): number {
    const { shown, step } = this.session();
    return shown?.replay.rounds.length && stride === 'round'
      ? shown.replay.roundStep(direction)
      : step + direction;
  }

  #go(step: number): void {
    this.session().seek(Math.min(Math.max(step, this.first), this.last));
  }

  #wait(share: number): void {
    const pause = this.#pause;
    this.#timer = setTimeout(
      () => {
        const moves = Math.ceil(FRAME_MS / pause);
        for (let i = 0; i < moves; i++) this.#go(this.#neighbour(1, this.stride));
        // A listener may have paused.
        if (this.playing && this.session().step < this.last) this.#wait(1);
        else this.pause();
      },
      Math.max(pause * share, FRAME_MS),
    );
  }
}
