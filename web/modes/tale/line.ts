import { svg } from 'lit';
import type { NumberGround } from '../../../wasm/src/web.ts';
import { type Layout, RADIUS } from './diagram.ts';
import type { TaleScene } from './facts.ts';

const ROW = 130;
/** In pixels. Where numbers would stand closer, the line is broken into rows. */
const LEAST_PITCH = 30;

export function lineLayout({ screen }: TaleScene, { count }: NumberGround): Layout {
  const rows = Math.ceil(count / Math.max(Math.floor(screen.width / LEAST_PITCH), 6));
  const abreast = Math.ceil(count / rows);
  const pitch = Math.min(Math.max(screen.width / abreast, 2 * RADIUS + 5), 50);
  const place = (number: number): { x: number; y: number } => ({
    x: (number % abreast) * pitch,
    y: Math.floor(number / abreast) * ROW,
  });
  const line = Array.from({ length: rows }, (_, row) => {
    const last = place(Math.min((row + 1) * abreast, count) - 1);
    return `M${row === 0 ? 0 : -pitch / 2} ${last.y}H${last.x + pitch / 2}`;
  });
  return {
    places: new Map(Array.from({ length: count }, (_, number) => [number, place(number)])),
    box: { x: -pitch / 2, y: -85, width: abreast * pitch, height: rows * ROW + 10 },
    reach: RADIUS,
    // Forward above the line, and back below it.
    arch: (from, to) =>
      place(from).y === place(to).y ? Math.min(14 + 11 * Math.abs(to - from), 80) : 12,
    backdrop: svg`<path class="tale-line" d=${line.join('')} />`,
  };
}
