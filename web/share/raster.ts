import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Task } from '../player/task.ts';
import type { Figure } from './figure.ts';
import { svgFile } from './svg-file.ts';

/** Sharp on a phone, and still small. */
const GIF_SCALE = 1.5;
const FRAME_MS = 1300;
const LAST_FRAME_MS = 3500;
/** A long run goes faster, so that the animation lasts about this long at most. */
const WHOLE_MS = 40_000;
/** The palette's last entry stands for "as in the frame before". */
const UNCHANGED = 255;

async function painted(svg: Blob, scale: number): Promise<OffscreenCanvasRenderingContext2D> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(
    Math.round(image.width * scale),
    Math.round(image.height * scale),
  );
  const pen = canvas.getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return pen;
}

export async function pngFile(svg: Blob): Promise<Blob> {
  return (await painted(svg, 2)).canvas.convertToBlob({ type: 'image/png' });
}

export async function gifFile(figure: Figure, theme: 'light' | 'dark', task: Task): Promise<Blob> {
  const { steps, size } = figure;
  const frame = async (step: number): Promise<ImageData> => {
    const pen = await painted(svgFile({ size, content: figure.draw(step) }, '', theme), GIF_SCALE);
    return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  };

  // One palette for all frames keeps colours from flickering, and lets a frame hold only changes.
  const samples: ImageData[] = [];
  for (const share of [0.2, 0.45, 0.7, 1])
    samples.push(await frame(steps[Math.round(share * (steps.length - 1))]));
  const sampled = await new Blob(samples.map(({ data }) => data)).arrayBuffer();
  const colours = quantize(new Uint8Array(sampled), UNCHANGED);
  const palette = Array.from({ length: 256 }, (_, at) => colours[at] ?? colours[0]);

  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [at, step] of steps.entries()) {
    task.signal.throwIfAborted();
    const { data, width, height } = await frame(step);
    const [last, now] = [before, applyPalette(data, colours)];
    const changes = last
      ? now.map((colour, pixel) => (colour === last[pixel] ? UNCHANGED : colour))
      : now;
    gif.writeFrame(changes, width, height, {
      palette: last ? undefined : palette,
      delay: at === steps.length - 1 ? LAST_FRAME_MS : Math.min(FRAME_MS, WHOLE_MS / steps.length),
      transparent: last !== undefined,
      transparentIndex: UNCHANGED,
      // Each frame stays under the next.
      dispose: 1,
    });
    before = now;
    task.advance((at + 1) / steps.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
