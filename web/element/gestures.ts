import type { Drag } from '../modes/mode.ts';
import { type Camera, type Point, panned, toPicture, zoomed } from '../views/picture/camera.ts';

/** A press that strays further than this many pixels is a drag. */
const SLOP = 6;
const DOUBLE_CLICK_MS = 500;

/** What the pointer acts on. Points are in the picture's own units. */
export interface Surface {
  camera: Camera;
  grab(at: Point): Drag | null;
  tap(at: Point, target: Element): void;
  hover(at: Point | null): void;
}

interface Press {
  start: Point;
  target: Element;
  drag: Drag | null;
  moved: boolean;
}

function middle([a, b]: Point[]): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

function gap([a, b]: Point[]): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * Turns pointer events on the picture into taps, drags, pans and zooms. The wheel alone and one
 * finger on the background are left to the page, which must still scroll.
 */
export class Gestures {
  readonly #pointers = new Map<number, Point>();
  #press: Press | null = null;
  #lastUp = Number.NEGATIVE_INFINITY;

  constructor(
    readonly element: SVGElement,
    readonly surface: Surface,
  ) {
    element.addEventListener('pointerdown', (event) => this.#down(event));
    element.addEventListener('mousedown', ({ detail, timeStamp }) => {
      // The rest of a double click that began on something now gone, such as a menu's item.
      if (detail > 1 && timeStamp - this.#lastUp > DOUBLE_CLICK_MS) this.#press = null;
    });
    element.addEventListener('pointermove', (event) => this.#move(event));
    element.addEventListener('pointerup', (event) => this.#up(event, true));
    element.addEventListener('pointercancel', (event) => this.#up(event, false));
    element.addEventListener('pointerleave', () => surface.hover(null));
    element.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    element.addEventListener(
      'touchmove',
      (event) => {
        if (event.cancelable && (this.#press?.drag || this.#pointers.size > 1))
          event.preventDefault();
      },
      { passive: false },
    );
  }

  #pixel({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.element.getBoundingClientRect();
    // A slide, or the projector's view, may have enlarged the whole player.
    const enlarged = width / (this.element.parentElement?.clientWidth ?? width);
    return { x: (clientX - left) / enlarged, y: (clientY - top) / enlarged };
  }

  #at(event: MouseEvent): Point {
    return toPicture(this.surface.camera, this.#pixel(event));
  }

  #down(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.element.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, this.#pixel(event));
    if (this.#press?.moved) this.#press.drag?.end(null);
    this.#press =
      this.#pointers.size > 1
        ? null
        : {
            start: this.#pixel(event),
            target: event.target as Element,
            drag: this.surface.grab(this.#at(event)),
            moved: false,
          };
  }

  #move(event: PointerEvent): void {
    const { surface } = this;
    const [last, pixel] = [this.#pointers.get(event.pointerId), this.#pixel(event)];
    if (!last) {
      surface.hover(this.#at(event));
      return;
    }
    const before = [...this.#pointers.values()];
    this.#pointers.set(event.pointerId, pixel);
    const press = this.#press;
    if (before.length > 1) {
      const after = [...this.#pointers.values()];
      const [from, to] = [middle(before), middle(after)];
      const scaled = zoomed(surface.camera, from, gap(after) / gap(before) || 1);
      surface.camera = panned(scaled, { x: to.x - from.x, y: to.y - from.y });
    } else if (press && (press.moved || gap([press.start, pixel]) > SLOP)) {
      press.moved = true;
      surface.hover(null);
      if (press.drag) press.drag.move(this.#at(event));
      else if (event.pointerType !== 'touch')
        surface.camera = panned(surface.camera, { x: pixel.x - last.x, y: pixel.y - last.y });
    }
  }

  #up(event: PointerEvent, completed: boolean): void {
    const press = this.#press;
    this.#pointers.delete(event.pointerId);
    this.#press = null;
    this.#lastUp = event.timeStamp;
    if (press?.moved) press.drag?.end(completed ? this.#at(event) : null);
    else if (press && completed) this.surface.tap(this.#at(event), press.target);
  }

  /** A trackpad's pinch arrives as the wheel with Ctrl. */
  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const turn = Math.min(Math.max(event.deltaY, -30), 30);
    this.surface.camera = zoomed(this.surface.camera, this.#pixel(event), Math.exp(-turn / 120));
  }
}
