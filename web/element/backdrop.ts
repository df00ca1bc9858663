import type { Painter } from '../modes/mode.ts';
import type { Camera, Size } from '../views/picture/camera.ts';

/** Past this the eye gains little, and each frame costs more. */
const MOST_PIXELS = 2_500_000;
const FRAME_MS = 20;
const REST_MS = 120;

/** The canvas under a picture. Where painting is slow, a moving camera shifts the last image. */
export class Backdrop {
  #painted: Camera | null = null;
  #slow = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  draw(
    canvas: HTMLCanvasElement,
    painter: Painter,
    camera: Camera,
    size: Size,
    moving: boolean,
  ): void {
    clearTimeout(this.#timer);
    const last = this.#painted;
    if (size.width < 1 || size.height < 1) return;
    if (last && last !== camera && moving && this.#slow) {
      const factor = camera.zoom.x / last.zoom.x;
      const [x, y] = (['x', 'y'] as const).map(
        (on) => camera.offset[on] - last.offset[on] * factor,
      );
      canvas.style.transform = `translate(${x}px, ${y}px) scale(${factor})`;
      this.#timer = setTimeout(() => this.draw(canvas, painter, camera, size, false), REST_MS);
      return;
    }
    const start = performance.now();
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / size.width / size.height));
    const [width, height] = [Math.ceil(size.width * density), Math.ceil(size.height * density)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    canvas.style.transform = '';
    painter(canvas, camera, density, getComputedStyle(canvas));
    if (last?.offset.x !== camera.offset.x) this.#slow = performance.now() - start > FRAME_MS;
    this.#painted = camera;
  }
}
