// Every number in a lesson's prose is a claim, `{{value figure query ; change}}`, about a figure or
// about that figure after the change that the text invites.
import { describe, expect, test } from 'vitest';
import { createEngine } from '../../dist/index.mjs';
import { CLAIM, LESSONS, sourceOf } from '../../scripts/lib/lessons.mjs';
import { Replay } from '../../web/player/replay.ts';
import { printed } from '../../web/views/picture/scene.ts';

const engine = await createEngine();
const FIGURE = /<pathlight-player id="(\w+)"([^>]*)>([^<]*)<\/pathlight-player>/g;

/** `A B 3` sets or adds an edge (or a line), `-A B` removes one, and `=…` is a whole new input. */
function changed(input, change) {
  if (!change) return input;
  if (change.startsWith('=')) return change.slice(1).replaceAll('/', '\n');
  const [from, to] = change.replace(/^-/, '').split(' ');
  const edge = new RegExp(`^${from} ${to}\\b.*$`, 'm');
  return edge.test(input)
    ? input.replace(edge, change.startsWith('-') ? '' : change)
    : `${input}\n${change}`;
}

/** A change may also be `name=value` for an attribute, or `h A 3` for an estimate. */
async function recorded([, , attributes, text], change = '') {
  const [attribute, estimate] = [/^(\w+)=(.+)/, /^h (\w+) (.+)/].map((form) => form.exec(change));
  const given = Object.fromEntries(
    [...attributes.matchAll(/(\w+)="([^"]*)"/g), ...(attribute ? [attribute] : [])].map((match) =>
      match.slice(1),
    ),
  );
  given.estimates = JSON.parse(/estimates='(.*?)'/.exec(attributes)?.[1] ?? 'null') ?? undefined;
  if (estimate) given.estimates[estimate[1]] = estimate[2];
  given.ties = given.shows === 'all-paths';
  const input = attribute || estimate ? text : changed(text, change);
  if (given.problem === 'shark') return engine.recordShark(input, given);
  if (given.problem === 'elephant') return engine.recordElephant(input, given);
  if (given.problem) return engine.recordProblem(given.problem, input, given);
  return (await engine.load(input, { directed: !attributes.includes('undirected') })).record(given);
}

function queries(recording) {
  const { shape, mistake } = recording;
  const replay = new Replay(recording.trace);
  replay.seek(replay.stepCount);
  const index = (ends) =>
    ends.reduce((at, label) => at * shape.labels.length + shape.labels.indexOf(label), 0);
  const boards = () =>
    Array.from({ length: 5000 }, (_, at) => engine.tester('elephant').test(1, at)).filter(Boolean);
  return {
    d: (...ends) => recording.distances[index(ends)],
    right: (...ends) => mistake.expected[shape ? index(ends) : (ends[0] ?? 1) - 1],
    out: (place) => recording.output.split(/\s+/)[place - 1],
    states: () => recording.grounds[0].count,
    layers: () => recording.grounds[0].layers.length,
    first: (...ends) => replay.history(index(ends))[1],
    after(round, ...ends) {
      replay.seek((replay.rounds[round] ?? replay.stepCount) - 1);
      return replay.get('distance', index(ends));
    },
    table: (name, vertex) => replay.get(name, index([vertex])),
    weight(from, to) {
      const edge = shape.from.findIndex(
        (tail, at) => tail === index([from]) && shape.to[at] === index([to]),
      );
      return replay.get('weight', edge);
    },
    h: (vertex) => recording.estimates.values[index([vertex])],
    left: (vertex) => recording.estimates.remaining[index([vertex])],
    met(number) {
      const { value, weight } = replay.reader.step(replay.stepsOf('meet')[number - 1]);
      return value + weight;
    },
    paths: () => recording.ties.count,
    parents: () => shape.labels.filter((_, vertex) => replay.small('parent', vertex) >= 0).length,
    count: (line) => replay.stepsOf(line).length,
    pops: () => replay.step.pops,
    tries: () => replay.step.relaxations,
    edges: () => shape.from.length,
    vertices: () => shape.labels.length,
    cells: () => recording.distances.length,
    cycle: () => recording.cycle.edges.reduce((sum, edge) => sum + shape.weights[edge], 0n),
    answer: () => recording.meals?.at(-1).seconds ?? recording.moves[recording.king],
    meal: (number, field) => recording.meals[number - 1][field],
    points: () => recording.moves.length,
    ways: () => recording.ways.length,
    inputs: () => boards().length,
    misses: () =>
      boards()
        .map((board) => engine.recordElephant(board, { mistake: mistake.name }).mistake)
        .filter(({ actual, expected }) => actual[0] !== expected[0]).length,
  };
}

describe.each(LESSONS)('%s', (lesson) => {
  const [en, ko] = ['en', 'ko'].map((language) => sourceOf(language, lesson));
  const all = (text, pattern) => [...text.matchAll(pattern)];

  test('the engine bears out every claim', async () => {
    const figures = new Map(all(en, FIGURE).map((figure) => [figure[1], figure]));
    expect(all(en, CLAIM).length).toBeGreaterThan(7);
    for (const [claim, value, figure, rest] of all(en, CLAIM)) {
      const [query, change] = rest.split(' ; ');
      const [name, ...values] = query.split(' ');
      const found = queries(await recorded(figures.get(figure), change))[name](...values);
      expect.soft(printed(BigInt(found)), claim).toBe(value.replace(',', ''));
    }
  });

  test('both languages have the same figures and claims', () => {
    for (const pattern of [FIGURE, CLAIM]) {
      const [first, second] = [en, ko].map((text) =>
        all(text, pattern)
          .map(([whole]) => whole)
          .sort(),
      );
      expect(second).toEqual(first);
    }
  });

  test('no number but 0 and 1 stands outside a claim or code', () => {
    for (const text of [en, ko]) {
      const prose = text
        .replace(FIGURE, '')
        .replace(CLAIM, '')
        .replace(/`.*?`|<code>.*?<\/code>|\]\(.*?\)/g, '');
      expect(prose.match(/\d\d+|[2-9]/g)).toBeNull();
    }
  });
});
