import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Task } from '../player/task.ts';
import { Easel } from './easel.ts';
import type { Reel } from './figure.ts';

/** Sharp on a phone, and still small. */
const SCALE = 1.5;
/** A figure that has grown is painted less finely, down to its own size, to stay within these. */
const MOST_PIXELS = 2_500_000;
const FRAME_MS = 1300;
const LAST_FRAME_MS = 3500;
/** A long run goes faster, so that the animation lasts about this long at most. */
const WHOLE_MS = 40_000;
/** The palette's last entry stands for "as in the frame before". */
const UNCHANGED = 255;
/** The moments of the run whose colours make the palette. */
const SAMPLED = [0.2, 0.45, 0.7, 1];

/** Lets the page draw and hear a click. A timer would crawl in a hidden tab. */
async function breathe({ signal }: Task): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  signal.throwIfAborted();
}

/** Overwrites `before` with what a frame must hold to turn it into `now`. */
function changesTo(now: Uint8Array, before: Uint8Array): Uint8Array {
  for (let at = 0; at < now.length; at++) before[at] = now[at] === before[at] ? UNCHANGED : now[at];
  return before;
}

async function animation(figure: Reel, easel: Easel, task: Task): Promise<Blob> {
  const { steps } = figure;
  let painted = 0;
  const frame = async (step: number): Promise<ImageData> => {
    await breathe(task);
    const pixels = easel.pixels({ size: figure.size, content: figure.draw(step) });
    task.advance(++painted / (SAMPLED.length + steps.length));
    await breathe(task);
    return pixels;
  };

  // One palette for all frames keeps colours from flickering, and lets a frame hold only changes.
  let samples: Uint8Array | undefined;
  for (const [at, share] of SAMPLED.entries()) {
    const { data } = await frame(steps[Math.round(share * (steps.length - 1))]);
    samples ??= new Uint8Array(SAMPLED.length * data.length);
    samples.set(data, at * data.length);
  }
  const colours = quantize(samples as Uint8Array, UNCHANGED);
  const palette = Array.from({ length: 256 }, (_, at) => colours[at] ?? colours[0]);

  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [at, step] of steps.entries()) {
    const { data, width, height } = await frame(step);
    const now = applyPalette(data, colours);
    gif.writeFrame(before ? changesTo(now, before) : now, width, height, {
      palette: before ? undefined : palette,
      delay: at === steps.length - 1 ? LAST_FRAME_MS : Math.min(FRAME_MS, WHOLE_MS / steps.length),
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      // Each frame stays under the next.
      dispose: 1,
    });
    before = now;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}

export function gifFile(figure: Reel, theme: 'light' | 'dark', task: Task): Promise<Blob> {
  const fitting = Math.sqrt(MOST_PIXELS / (figure.size.width * figure.size.height));
  const easel = new Easel(figure.size, Math.max(Math.min(SCALE, fitting), 1), theme);
  return animation(figure, easel, task).finally(() => easel.close());
}
