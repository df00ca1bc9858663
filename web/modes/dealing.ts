// The worker's job that gives each student an input of their own, all equally hard.
// This is version 1 of the choice. Links rest on it: a better one needs new kinds or a new version.

import { type Engine, INFINITY, type Step, scopeOf, TraceReader } from '../../wasm/src/web.ts';
import { type Doc, newDoc } from '../document/doc.ts';
import { KINDS, LEVELS, type Recipe } from '../document/recipe.ts';
import { seedOf } from '../document/seeded.ts';
import type { Outcome } from '../player/session.ts';
import { guidedGraph, shuffledGraph } from './graph/random.ts';
import { randomGrid } from './grid/random.ts';
import { run } from './run.ts';

/** This many inputs show which difficulties are usual for a kind and a size. */
const SAMPLE = 200;
const USUAL = 8;
/** Too rare to be found quickly, even where a level has nothing else. */
const RARE = 3;
const MOST_TRIES = 2000;
const BOARD_ROWS = 15;

/** How often the run does what there is to learn, and how much there is to write. */
type Difficulty = [lessons: number, work: number];

function candidate(engine: Engine, { kind, size }: Recipe, seed: number): Doc {
  const { ground, algorithm } = KINDS[kind];
  if (kind === 'a-star-guided') return guidedGraph(engine, size, seed);
  if (ground === 'graph') return shuffledGraph(engine, algorithm, size, seed);
  if (ground === 'grid') return randomGrid(algorithm, size, seed);
  return newDoc({ mode: ground, input: engine.randomInput(kind, { seed, size }).text });
}

export function difficultyOf({ recording }: Outcome, { kind, size }: Recipe): Difficulty {
  const reader = new TraceReader(recording.trace);
  const steps = Array.from({ length: reader.stepCount }, (_, at) => reader.step(at));
  const count = (test: (step: Step, at: number) => boolean): number => steps.filter(test).length;
  const rounds = count(({ startsRound }) => startsRound);
  if ('meals' in recording) return [Math.min(recording.meals.length, BOARD_ROWS), 0];
  if (recording.kind !== 'graph') {
    const blocked = count((step) => step.kind === 'refuse' && step.pops <= BOARD_ROWS);
    return [
      rounds < BOARD_ROWS || ('route' in recording && !recording.route)
        ? 0
        : Math.ceil(blocked / 2),
      0,
    ];
  }
  const gains = count((step) => step.kind === 'improve' && step.before !== INFINITY);
  if (scopeOf(KINDS[kind].algorithm) === 'pairs')
    return [gains, Math.round(count((step) => step.kind === 'improve') / size)];
  switch (kind) {
    case 'bfs':
      return [count((step) => step.line === 'seen' && step.before > step.value), rounds];
    case 'dfs':
      return [
        count(({ line }, at) => line === 'back' && nextMove(steps, at) === 'descend'),
        rounds,
      ];
    case 'bellman-ford': {
      const second = steps.filter(({ startsRound }) => startsRound)[1];
      return [(steps.at(-1)?.improvements ?? 0) - second.improvements, rounds];
    }
    case 'a-star':
      // The estimates must spare a vertex, and leave enough to do.
      return [rounds < size && 2 * rounds > size ? gains : 0, rounds];
    case 'a-star-guided':
      // Dijkstra would take every vertex on its way to the farthest.
      return [rounds <= size - 2 && 2 * rounds >= size ? gains : 0, rounds];
    default:
      return [rounds <= BOARD_ROWS ? gains : 0, rounds];
  }
}

const nextMove = (steps: Step[], at: number): string | undefined =>
  steps.slice(at + 1).find(({ line }) => line !== 'visited')?.line;

interface Standard {
  difficulty: Difficulty;
  /** The seeds of the sample that have it. */
  seeds: number[];
}

const standards = new Map<string, Standard[]>();

/** The least, the middle and the greatest of the usual difficulties that have something to learn. */
async function standardFor(engine: Engine, recipe: Recipe): Promise<Standard> {
  const key = `${recipe.kind} ${recipe.size}`;
  let usual = standards.get(key);
  if (!usual) {
    const found = new Map<string, Standard>();
    for (let seed = 0; seed < SAMPLE; seed++) {
      const difficulty = difficultyOf(await run(engine, candidate(engine, recipe, seed)), recipe);
      const seeds = [...(found.get(String(difficulty))?.seeds ?? []), seed];
      if (difficulty[0] > 0) found.set(String(difficulty), { difficulty, seeds });
    }
    usual = [...found.values()]
      .sort((a, b) => b.seeds.length - a.seeds.length)
      .filter(
        ({ seeds }, at) => at === 0 || seeds.length >= (at < LEVELS.length ? RARE + 1 : USUAL),
      )
      .sort(({ difficulty: a }, { difficulty: b }) => a[0] - b[0] || a[1] - b[1]);
    standards.set(key, usual);
  }
  return usual[Math.floor((LEVELS.indexOf(recipe.level) * (usual.length - 1)) / 2)];
}

async function dealOne(engine: Engine, recipe: Recipe, seed: number): Promise<Outcome> {
  const { difficulty, seeds } = await standardFor(engine, recipe);
  for (let tries = 0; ; tries++) {
    const next = tries < MOST_TRIES ? seedOf(seed, tries) : seeds[seed % seeds.length];
    const doc = candidate(engine, recipe, next);
    const outcome = await run(engine, doc);
    if (String(difficultyOf(outcome, recipe)) === String(difficulty))
      return { ...outcome, doc: { ...outcome.doc, input: doc.input } };
  }
}

export async function deal(
  engine: Engine,
  { recipe, seeds }: { recipe: Recipe; seeds: number[] },
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const seed of seeds) outcomes.push(await dealOne(engine, recipe, seed));
  return outcomes;
}
