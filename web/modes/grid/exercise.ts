// The first cells that a search of a grid takes out.

import { type SVGTemplateResult, svg } from 'lit';
import { factsOf, WALL } from '../../../wasm/src/web.ts';
import type { Asks } from '../../document/recipe.ts';
import { teachText } from '../../locales/page.ts';
import type { Arc, Model } from '../../marking/rule.ts';
import { corners, cross, scaled } from '../board/marks.ts';
import type { Exercise, Note } from '../page-mode.ts';
import { briefTable, MOST_CELLS, searchTask, tableAt } from '../search-sheet.ts';
import { type GridScene, gridOf } from './facts.ts';
import { gridMode } from './index.ts';

/** Requires four moves. */
function modelOf(scene: GridScene, asks: Asks): Model {
  const { algorithm, costs, columns, goal } = scene.recording;
  const [grid, cells] = [gridOf(scene), [...costs.keys()]];
  const steps = (a: number, b: number): number =>
    Math.abs(grid.row(a) - grid.row(b)) + Math.abs(grid.column(a) - grid.column(b));
  const arcs = cells.flatMap((from) =>
    [from - columns, from - 1, from + 1, from + columns]
      .filter((to) => (costs[to] ?? WALL) !== WALL && steps(from, to) === 1)
      .map((to): Arc => [from, to, costs[to]]),
  );
  const rate = factsOf(algorithm).steers ? Math.min(...costs) : 0;
  return {
    algorithm,
    asks: { ...asks, brief: true },
    names: cells.map((cell) => grid.label(cell)),
    arcs,
    first: tableAt(scene.replay, 0, 'distance', cells.length),
    last: tableAt(scene.replay, scene.replay.stepCount, 'distance', cells.length),
    target: goal,
    heights: cells.map((cell) => rate * steps(cell, goal)),
  };
}

export function exercise(scene: GridScene, asks: Asks): Exercise | null {
  const { costs, moves, algorithm } = scene.recording;
  if (costs.length > MOST_CELLS) return null;
  const { tasks, grid } = teachText[scene.language].sheet;
  const { frontier, steers } = factsOf(algorithm);
  const table = briefTable(gridMode, scene, asks);
  const task = [
    tasks.board(table.rows.length),
    grid.moves[moves],
    frontier !== 'queue' && grid.costs,
    steers && grid.estimate(Math.min(...costs)),
    frontier === 'heap' ? grid.heap(steers) : searchTask(algorithm, '', asks, scene.language),
    frontier === 'heap' && asks.queue && tasks.waiting,
  ];
  return {
    task: task.filter(Boolean).join(' '),
    tables: [table],
    model: moves === 'four' ? modelOf(scene, asks) : undefined,
  };
}

export function noted(scene: GridScene, notes: Note[]): SVGTemplateResult {
  const marks = notes.map(({ vertex, look }) => {
    const at = gridOf(scene).centre(vertex);
    return look === 'refused' ? cross(at) : corners(at, 'board-target');
  });
  return svg`${gridMode.picture(scene)}${scaled(scene.zoom, svg`${marks}`)}`;
}
