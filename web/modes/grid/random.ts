import type { Algorithm } from '../../../wasm/src/web.ts';
import { type Doc, newDoc } from '../../document/doc.ts';
import { Seeded } from '../../document/seeded.ts';

const CELLS: Partial<Record<Algorithm, string>> = { bfs: '....#', 'zero-one-bfs': '..00#' };
const WITH_COSTS = '.....234##';

/** A start near the top left, and the goal in the far corner. What a seed gives must never change. */
export function randomGrid(algorithm: Algorithm, side: number, seed: number): Doc {
  const [random, cells] = [new Seeded(seed), CELLS[algorithm] ?? WITH_COSTS];
  const rows = Array.from({ length: side }, () =>
    Array.from({ length: side }, () => cells[random.below(cells.length)]),
  );
  rows[random.below(side >> 1)][random.below(side >> 1)] = 'S';
  rows[side - 1][side - 1] = 'G';
  const input = rows.map((row) => `${row.join('')}\n`).join('');
  return newDoc({ mode: 'grid', input, algorithm, reading: { digits: 'costs' }, asks: false });
}
