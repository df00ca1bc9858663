// A map as pixels. Canvas takes a quarter of a second to stroke a city's streets, so they are
// scanned here, once for each camera. A step then only recolours the pixels.

import { type Cells, WALL } from '../../../wasm/src/web.ts';
import type { Camera, Size } from '../../views/picture/camera.ts';
import { type Chart, NEVER } from './chart.ts';

/** Stands in a wall's pixel for its step. */
export const WALLED = NEVER + 1;

/** In device pixels, as is its camera. */
export class Raster {
  /** For each pixel, the step that first colours it, and how much of it is covered. */
  readonly steps: Uint16Array;
  readonly cover: Uint8Array;
  readonly image: ImageData;

  constructor(readonly size: Size) {
    this.image = new ImageData(size.width, size.height);
    this.steps = new Uint16Array(size.width * size.height);
    this.cover = new Uint8Array(this.steps.length);
  }

  scan(chart: Chart, camera: Camera, density: number): void {
    const { ground } = chart.recording;
    this.steps.fill(NEVER);
    this.cover.fill(0);
    if (ground.kind === 'cells') this.#cells(chart, ground, camera);
    else this.#streets(chart, ground.ends, camera, density);
  }

  /** `colours` holds, for each step, a pixel's four bytes. */
  colour(colours: Uint32Array): ImageData {
    const { steps, cover } = this;
    const pixels = new Int32Array(this.image.data.buffer);
    for (let at = 0; at < pixels.length; at++) {
      const colour = colours[steps[at]];
      pixels[at] = (colour & 0xffffff) | ((((colour >>> 24) * cover[at]) >> 8) << 24);
    }
    return this.image;
  }

  #cells(chart: Chart, { rows, columns, costs }: Cells, { zoom, offset }: Camera): void {
    const { width, height } = this.size;
    const perPixel = 1 / (chart.cell * zoom.x);
    for (let y = 0; y < height; y++) {
      const row = Math.floor((y + 0.5 - offset.y) * perPixel);
      for (let x = 0; x < width && row >= 0 && row < rows; x++) {
        const column = Math.floor((x + 0.5 - offset.x) * perPixel);
        if (column < 0 || column >= columns) continue;
        const cell = row * columns + column;
        this.steps[y * width + x] = costs[cell] === WALL ? WALLED : chart.steps[cell];
        this.cover[y * width + x] = Math.min(136 + 14 * costs[cell], 255);
      }
    }
  }

  #streets(chart: Chart, ends: Int32Array, { zoom, offset }: Camera, density: number): void {
    const { points, steps, size } = chart;
    const { width, height } = this.size;
    const [scale, left, top] = [zoom.x, offset.x, offset.y];
    // Streets are drawn wider as they move apart.
    const apart = Math.sqrt((size.width * size.height) / steps.length) * scale;
    const half = Math.min(Math.max(apart / 9, 0.34 * density), 1.3 * density);
    for (let at = 0; at < ends.length; at += 2) {
      const [from, to] = [ends[at], ends[at + 1]];
      const x0 = points[2 * from] * scale + left;
      const x1 = points[2 * to] * scale + left;
      if ((x0 < 0 && x1 < 0) || (x0 > width && x1 > width)) continue;
      const y0 = points[2 * from + 1] * scale + top;
      const y1 = points[2 * to + 1] * scale + top;
      if ((y0 < 0 && y1 < 0) || (y0 > height && y1 > height)) continue;
      const step = Math.max(steps[from], steps[to]);
      if (Math.abs(x1 - x0) >= Math.abs(y1 - y0)) this.#line(x0, y0, x1, y1, half, step, false);
      else this.#line(y0, x0, y1, x1, half, step, true);
    }
  }

  /** Walks along u, the axis on which the line is longer, and covers a short stretch of v. */
  #line(
    u0: number,
    v0: number,
    u1: number,
    v1: number,
    half: number,
    step: number,
    steep: boolean,
  ): void {
    const { steps, cover } = this;
    const { width, height } = this.size;
    const slope = (v1 - v0) / (u1 - u0) || 0;
    const end = Math.min(Math.max(u0, u1), steep ? height : width);
    const across = steep ? width : height;
    for (let u = Math.max(Math.min(u0, u1), 0) | 0; u < end; u++) {
      const middle = v0 + (u + 0.5 - u0) * slope;
      const low = Math.max(middle - half, 0);
      const high = Math.min(middle + half, across);
      for (let v = low | 0; v < high; v++) {
        const pixel = steep ? u * width + v : v * width + u;
        const share = ((Math.min(high, v + 1) - Math.max(low, v)) * 255) | 0;
        if (share > cover[pixel]) cover[pixel] = share;
        if (step < steps[pixel]) steps[pixel] = step;
      }
    }
  }
}
