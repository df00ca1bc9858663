// The rules of a problem on one input, as far as the engine's own run has met them. What lies past
// its goal is unknown, and is never held against a program.

import { scopeOf } from '../graph/algorithms.ts';
import { INFINITY } from '../recording/distance.ts';
import type { GraphGround, Ground } from '../recording/ground.ts';
import type { GraphRecording, Recording } from '../recording/recording.ts';
import { type Step, TraceReader } from '../recording/trace.ts';
import { type Places, placesIn } from './places.ts';

export interface Move {
  to: number;
  cost: number;
  edge: number;
}

/** One search of the right solution. */
export interface Space {
  places: Places;
  /** How many of the trace's steps that start a search come before its first. */
  number: number;
  /** What the search is after. It is `anything` with negative weights. */
  aim: 'distances' | 'regions' | 'turns' | 'anything';
  starts: number[];
  /** A right program starts just there. */
  isPrescribed: boolean;
  /** All legal moves, for the states that have any listed. */
  moves: Map<number, Move[]>;
  /** Why a move is refused, by `from>place`. */
  refusals: Map<string, string>;
  /** A shortest way to the goal; empty if there is none, and undefined without a goal. */
  way?: number[];
  /** Another goal may be as near as that of `way`. */
  hasManyGoals?: boolean;
  taken: number[];
}

export interface Rules {
  spaces: Space[];
  /** Each search starts where the last has led, as on a hunt. */
  goesInTurn: boolean;
  /** There are more searches or cases than these. */
  isPartial: boolean;
}

const MOST_SPACES = 300;
/** By the style of engine/check/teller.hpp. */
const AIMS = ['distances', 'regions', 'turns', 'regions'] as const;

function newSpace(places: Places, number: number, aim: Space['aim']): Space {
  const empty = { starts: [], moves: new Map(), refusals: new Map(), taken: [] };
  return { places, number, aim, isPrescribed: false, ...empty };
}

function movesOf({ moves }: Space, from: number): Move[] {
  if (!moves.has(from)) moves.set(from, []);
  return moves.get(from) as Move[];
}

/** Lists every vertex's moves. The edge `struck` is never followed. */
function addEdges(space: Space, edges: number[][], isDirected: boolean, struck = -1): void {
  for (let vertex = 0; vertex < space.places.count; vertex++) movesOf(space, vertex);
  edges.forEach(([from, to, cost], edge) => {
    if (edge !== struck) movesOf(space, from).push({ to, cost, edge });
    if (edge !== struck && !isDirected) movesOf(space, to).push({ to: from, cost, edge });
  });
}

function graphSpace(
  { shape, source, target, route, algorithm }: GraphRecording,
  on: Places,
): Space {
  const isSigned = algorithm === 'bellman-ford';
  const space = newSpace(on, 0, isSigned ? 'anything' : 'distances');
  const edges = Array.from(shape.weights, (weight, at) => [
    shape.from[at],
    shape.to[at],
    Number(weight),
  ]);
  addEdges(space, edges, shape.directed);
  const isPrescribed = !isSigned && scopeOf(algorithm) !== 'pairs';
  const way = target >= 0 ? (route?.vertices ?? []) : undefined;
  return { ...space, starts: [source], isPrescribed, way };
}

/** Reads a trace, a step at a time. */
class Survey {
  readonly spaces: Space[] = [];
  /** The entries of a tale's table `now`: its ground, act, style, move and struck edge. */
  readonly #now = [0, 0, 0, 0, 0];
  readonly #previous = new Map<number, number>();
  #starts = 0;
  #isWiped = true;

  constructor(
    readonly recording: Recording,
    readonly grounds: Places[],
    readonly reader: TraceReader,
  ) {}

  /** The states that a step sets to 0. */
  #change(index: number): number[] {
    const { reader } = this;
    const zeros: number[] = [];
    for (let at = reader.changesEnd(index - 1); at < reader.changesEnd(index); at++) {
      const { table, index: entry, after } = reader.change(at);
      const { name } = reader.trace.tables[table];
      if (name === 'now') this.#now[entry] = Number(after);
      if (name === 'distance' && after === INFINITY) this.#isWiped = true;
      if (name === 'distance' && after === 0n) zeros.push(entry);
    }
    return zeros;
  }

  read(index: number): void {
    const [zeros, step] = [this.#change(index), this.reader.step(index)];
    const [ground, , style, , struck] = this.#now;
    if (step.kind === 'start' && this.#isWiped) {
      const isSigned = 'algorithm' in this.recording && this.recording.algorithm === 'bellman-ford';
      const aim = isSigned ? 'anything' : AIMS[style];
      this.spaces.push(newSpace(this.grounds[ground], this.#starts, aim));
      const graph = aim === 'regions' && this.#graph;
      if (graph)
        addEdges(this.spaces[this.spaces.length - 1], graph.edges, graph.directed > 0, struck - 1);
      this.#previous.clear();
      this.#isWiped = false;
    }
    const space = this.spaces.at(-1);
    if (step.kind === 'start') {
      this.#starts++;
      space?.starts.push(...zeros);
    } else if (space) this.#note(space, step);
  }

  get #graph(): GraphGround | undefined {
    const ground = this.recording.kind === 'tale' && this.recording.grounds[this.#now[0]];
    return ground && ground.kind === 'graph' ? ground : undefined;
  }

  /** Whether a state that has been taken has all its moves listed, even if there are none. */
  #isWhole({ aim }: Space, state: number): boolean {
    const graph = this.#graph;
    const leaves = ([from, to]: number[]): boolean =>
      from === state || (!graph?.directed && to === state);
    return aim === 'regions' || (graph !== undefined && !graph.edges.some(leaves));
  }

  #note(space: Space, { kind, line, from, to, edge, weight }: Step): void {
    if (kind === 'pop') {
      space.taken.push(from);
      if (this.#isWhole(space, from)) movesOf(space, from);
    } else if (kind === 'refuse') {
      movesOf(space, from);
      if (to >= 0) space.refusals.set(`${from}>${space.places.placeOf(to)}`, line);
    } else if ((kind === 'improve' || kind === 'keep') && from >= 0 && to >= 0) {
      movesOf(space, from).push({ to, cost: Number(weight), edge });
      if (kind === 'improve') this.#previous.set(to, from);
    } else if (line === 'goal') {
      space.way = [];
      for (let at = from; at >= 0; at = this.#previous.get(at) ?? -1) space.way.unshift(at);
    }
  }
}

/** A program may stop at the foot of a ladder before it climbs, where the engine goes straight on. */
function addGround(space: Space, ground: Ground): void {
  space.hasManyGoals = ground.kind === 'board' && ground.goal === undefined;
  for (const [foot, head] of (ground.kind === 'board' && ground.links) || []) {
    for (const moves of space.moves.values()) {
      const climb = moves.find(({ to }) => to === head);
      if (climb) moves.push({ ...climb, to: foot });
    }
    space.moves.set(foot, [{ to: head, cost: 0, edge: -1 }]);
  }
}

/** Requires the recording that `Engine.recordRules` gives. */
export function rulesOf(recording: Recording): Rules {
  const [grounds, goesInTurn] = [placesIn(recording), 'meals' in recording];
  if (recording.kind === 'graph')
    return { spaces: [graphSpace(recording, grounds[0])], goesInTurn, isPartial: false };
  const reader = new TraceReader(recording.trace);
  const survey = new Survey(recording, grounds, reader);
  const { spaces } = survey;
  const { cut, coarseFrom } = recording.trace;
  const end = coarseFrom < 0 ? reader.stepCount : coarseFrom;
  for (let at = 0; at < end && spaces.length <= MOST_SPACES; at++) survey.read(at);
  for (const space of spaces)
    space.isPrescribed =
      goesInTurn || spaces.every((other) => other === space || other.places !== space.places);
  if (recording.kind === 'tale')
    for (const space of spaces) addGround(space, recording.grounds[grounds.indexOf(space.places)]);
  if ('route' in recording && recording.route) spaces[0].way = recording.route.vertices;
  return { spaces, goesInTurn, isPartial: cut || coarseFrom >= 0 || spaces.length > MOST_SPACES };
}
