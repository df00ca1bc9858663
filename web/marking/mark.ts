// Marks each step against the student's own step before it. So any tie passes, and a slip costs once.

import type { Algorithm } from '../../wasm/src/web.ts';
import type { Fault, Model, Move, Rule } from './rule.ts';
import { clockRule, johnsonRule, passRule, pivotRule } from './rules.ts';
import { SearchRule } from './search.ts';

const RULES: Partial<Record<Algorithm, (model: Model) => Rule<unknown>>> = {
  'bellman-ford': passRule,
  'floyd-warshall': pivotRule,
  johnson: johnsonRule,
  dfs: clockRule,
};

/** After a wrong step there is no telling what the student meant, so several readings are followed. */
const MOST_READINGS = 12;

const whole = (kind: Fault['kind']): Fault[] => [{ kind, box: -1, expected: '', vertex: -1 }];

function distinct(states: unknown[], most = MOST_READINGS): unknown[] {
  const seen = new Set<string>();
  return states.filter((one) => seen.size < most && seen.size < seen.add(JSON.stringify(one)).size);
}

/** A vertex that was rightly taken is not blamed because another fits the rest of the row better. */
const blamed = (moves: Move<unknown>[]): Fault[] =>
  (moves.find(({ faults }) => faults[0].kind !== 'order') ?? moves[0])?.faults ?? whole('surplus');

/** The faults of each step, which has earned its mark if there are none. `steps` has every box. */
export function mark(model: Model, steps: string[][]): Fault[][] {
  const rule: Rule<unknown> = RULES[model.algorithm]?.(model) ?? new SearchRule(model);
  const isBlank = steps.map((written) => written.join('').trim() === '');
  let states = [rule.start];
  let isFaultless = true;
  return steps.map((written, at) => {
    if (isBlank.slice(at).every(Boolean)) {
      // Other ties or a slip may end the run early, but giving up at once must not pay.
      const mayEnd = isFaultless || 2 * isBlank.filter(Boolean).length <= steps.length;
      return mayEnd && states.some((state) => rule.isOver?.(state)) ? [] : whole('blank');
    }
    const moves = states
      .flatMap((state) => rule.moves(state, written, at))
      .sort((a, b) => a.faults.length - b.faults.length);
    const right = moves.filter(({ faults }) => faults.length === 0);
    if (right.length > 0) {
      states = distinct(right.map(({ state }) => state));
      return [];
    }
    isFaultless = false;
    const believed = states.flatMap((state) => rule.believed(state, written, at));
    states = distinct([
      ...distinct(believed, MOST_READINGS / 2),
      ...moves.map(({ state }) => state),
    ]);
    return isBlank[at] ? whole('blank') : blamed(moves);
  });
}
