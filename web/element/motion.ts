// Shows what one step forward did. It only decorates a picture that is already complete, so nothing
// waits for it, and no export can hold it.

import type { Mode, Trip } from '../modes/mode.ts';
import type { Point } from '../views/picture/camera.ts';
import type { Scene } from '../views/picture/scene.ts';

const TRIP_MS = 480;
const POP_MS = 240;
/** Steps that come faster than this are not followed by the eye. */
const HURRY_MS = 200;
const SAMPLES = 24;

function pointsOn({ path, isBackwards }: Trip, offset: Point): Point[] {
  const line = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  line.setAttribute('d', path);
  const length = line.getTotalLength();
  if (length === 0) return [];
  const points = Array.from({ length: SAMPLES + 1 }, (_, at) => {
    const { x, y } = line.getPointAtLength((length * at) / SAMPLES);
    return { x: x + offset.x, y: y + offset.y };
  });
  return isBackwards ? points.reverse() : points;
}

export class Motion {
  #last: { replay: Scene['replay']; index: number; time: number; front: string } | undefined;
  #running: Animation[] = [];

  constructor(readonly stage: HTMLElement) {}

  /** To be called after each drawing. */
  follow(scene: Scene, mode: Mode, offset: Point): void {
    const [{ replay }, last, time] = [scene, this.#last, performance.now()];
    const { index } = replay;
    if (last?.replay === replay && last.index === index) return;
    const player = this.stage.closest<HTMLElement>('.player');
    const chip = player?.querySelector<HTMLElement>('.chip');
    this.#last = { replay, index, time, front: chip?.querySelector('b')?.textContent ?? '' };
    for (const animation of this.#running.splice(0)) animation.cancel();
    if (last?.replay !== replay || index !== last.index + 1 || time - last.time < HURRY_MS) return;
    if (scene.isFilm || matchMedia('(prefers-reduced-motion: reduce)').matches) return;

    // While the reader is asked about a step, its offer would give the answer away.
    const trip = replay.step.isPreview ? undefined : mode.trip?.(scene);
    if (trip) this.#fly(this.stage, trip.text, trip.look, pointsOn(trip, offset));
    // A new distance and a new entry swell as the offer arrives.
    for (const fresh of (player ?? this.stage).querySelectorAll('.badge.fresh, .chip.fresh')) {
      const timing = { duration: POP_MS, delay: trip ? TRIP_MS - POP_MS / 2 : 0 };
      this.#running.push(fresh.animate({ scale: [1, 1.35, 1] }, timing));
    }
    if (player && last.front && ['pop', 'stale'].includes(replay.step.kind))
      this.#leaveQueue(player, last.front);
  }

  /** The front entry flies to its vertex, or on a board rises, and the rest close up. */
  #leaveQueue(player: HTMLElement, label: string): void {
    const queue = player.querySelector('.chips');
    const [frame, list] = [player.getBoundingClientRect(), queue?.getBoundingClientRect()];
    if (!queue || !list?.width) return;
    // A slide, or the projector's view, may have enlarged the whole player.
    const enlarged = frame.width / player.offsetWidth;
    const inPlayer = (x: number, y: number): Point => ({
      x: (x - frame.x) / enlarged,
      y: (y - frame.y) / enlarged,
    });
    const start = inPlayer(list.x + 18, list.y + 13);
    const goal = this.stage.querySelector('.vertex.current .shape')?.getBoundingClientRect();
    const end = goal
      ? inPlayer(goal.x + goal.width / 2, goal.y + goal.height / 2)
      : { x: start.x, y: start.y - 28 };
    this.#fly(player, label, 'queued', [start, end]);
    for (const chip of queue.querySelectorAll('.chip'))
      this.#running.push(chip.animate({ translate: ['24px', '0px'] }, POP_MS));
  }

  #fly(parent: HTMLElement, text: string, look: string, points: Point[]): void {
    const token = document.createElement('div');
    token.className = `traveller ${look}`;
    token.setAttribute('aria-hidden', 'true');
    token.dataset.text = text;
    // First, since what follows the last child belongs to the template.
    parent.prepend(token);
    const animation = token.animate(
      { translate: points.map(({ x, y }) => `${x}px ${y}px`), opacity: [1, 1, 1, 1, 1, 1, 0] },
      { duration: TRIP_MS, easing: 'ease-in-out' },
    );
    animation.onfinish = animation.oncancel = (): void => token.remove();
    this.#running.push(animation);
  }
}
