import { describe, expect, test } from 'vitest';
import { createEngine, formatDistance } from '../../dist/index.mjs';
import { listingSource } from '../../scripts/lib/lessons.mjs';
import { newDoc } from '../../web/document/doc.ts';
import { linesOf, listing, programText } from '../../web/listings/lines.ts';
import { setupText } from '../../web/modes/elephant/board.ts';
import { pageModeOf } from '../../web/modes/page.ts';
import { Replay } from '../../web/player/replay.ts';
import { seeded } from '../wasm/references.js';
import { runCpp, runPython } from './listings-programs.js';

const engine = await createEngine();
const between = seeded(3);
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** The range of weights, by the number of the case. */
const WEIGHTS = {
  bfs: (at) => [1 + (at % 3), 1 + (at % 3)],
  'zero-one-bfs': () => [0, 1],
  dijkstra: (at) => [0, at % 2 ? 9 : 1e9],
  'bellman-ford': (at) => [-(at % 4), 9],
  'floyd-warshall': (at) => [-(at % 4), 9],
};

async function graphCase(algorithm, directed, count, edges) {
  const source = String(between(1, count));
  const text = [`${count} ${edges.length}`, ...edges].join('\n');
  const graph = await engine.load(text, { format: 'contest', directed });
  const recording = graph.record({ algorithm, source });
  const all = Array.from(recording.distances, (value) => formatDistance(value, 0));
  const width = all.length / count;
  return {
    recording,
    input: `${algorithm === 'floyd-warshall' ? text : text.replace('\n', ` ${source}\n`)}\n`,
    answer: times(count, (row) => all.slice(row * width, (row + 1) * width).join(' ')).join('\n'),
  };
}

function graphCases(algorithm, directed) {
  const cases = times(30, (at) => {
    const count = between(1, 8);
    const edge = () =>
      `${between(1, count)} ${between(1, count)} ${between(...WEIGHTS[algorithm](at))}`;
    return graphCase(algorithm, directed, count, times(between(1, 16), edge));
  });
  if (algorithm === 'floyd-warshall') {
    // Sums that would overflow 64 bits unless they are clamped.
    const complete = times(256, (at) => `${(at >> 4) + 1} ${(at % 16) + 1} -1000000000000`);
    cases.push(graphCase(algorithm, directed, 16, complete));
  }
  return Promise.all(cases);
}

function elephantCase(at) {
  const king = [0, 1, 2, 7, 8, 9][between(0, 5)] * 9 + between(3, 5);
  const others = new Set(times(1 + (at % 3) * 12, () => (king + between(1, 89)) % 90));
  const [elephant, ...pieces] = others;
  const input = setupText({ elephant, king, pieces });
  const recording = engine.recordElephant(input);
  return { recording, input, answer: String(recording.moves[king]) };
}

function sharkCase() {
  const side = between(2, 6);
  const shark = between(0, side * side - 1);
  const cell = (at) => (at === shark ? 9 : [0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6][between(0, 11)]);
  const rows = times(side, (row) => times(side, (column) => cell(row * side + column)).join(' '));
  const input = `${side}\n${rows.join('\n')}\n`;
  return {
    recording: engine.recordShark(input),
    input,
    answer: engine.judge('shark', input).trim(),
  };
}

/** The vertices lie on a line and no edge is shorter than its span, so the span is the estimate. */
async function aStarCase() {
  const count = between(2, 8);
  const edges = times(between(4, 24), () => [between(1, count), between(1, count)]).map(
    ([from, to]) => `${from} ${to} ${Math.abs(from - to) * 100 + between(1, 9) * 100}`,
  );
  const coordinates = times(count, (at) => [at + 1, at, 0]);
  const graph = await engine.load([`${count} ${edges.length}`, ...edges].join('\n'), {
    format: 'contest',
    coordinates,
  });
  const recording = graph.record({ algorithm: 'a-star', target: count });
  const { reader } = new Replay(recording.trace);
  // A vertex that never came out may as well have no hope.
  const estimates = times(count, () => 1e9);
  for (let at = 0; at < reader.stepCount; at++) {
    const { line, from, weight } = reader.step(at);
    if (line === 'pop') estimates[from] = weight;
  }
  return {
    recording,
    input: `${[`${count} ${edges.length} 1 ${count}`, estimates.join(' '), ...edges].join('\n')}\n`,
    answer: formatDistance(recording.distances[count - 1], 0),
  };
}

const cornered = engine.recordGrid('S.#\n.#.\n..G', { moves: 'eight' });

const groups = [
  { name: 'a-star', title: 'a-star', cases: await Promise.all(times(60, aStarCase)) },
  { name: 'elephant', title: 'elephant', cases: times(30, elephantCase) },
  { name: 'shark', title: 'shark', cases: times(30, sharkCase) },
];
for (const name of Object.keys(WEIGHTS)) {
  for (const directed of [true, false]) {
    const title = `${name}, ${directed ? 'directed' : 'undirected'}`;
    groups.push({ name, title, cases: await graphCases(name, directed) });
  }
}

function idsOf({ recording }) {
  const { reader } = new Replay(recording.trace);
  return times(reader.stepCount, (at) => reader.line(at));
}

describe.each(groups)('$title', ({ cases }) => {
  const inputs = cases.map(({ input }) => input);
  const answers = cases.map(({ answer }) => `${answer}\n`);
  // In Korean, whose comment is the one that an interpreter or a compiler could refuse.
  const program = pageModeOf(cases[0].recording).program(cases[0].recording, 'ko');
  const [python, cpp] = ['python', 'cpp'].map((code) => listing(program, code));

  test('the Python gives the answers of the engine, and passes the lit lines in order', async () => {
    const runs = await runPython(programText(python), inputs);
    expect(runs.map(({ output }) => output)).toEqual(answers);
    runs.forEach(({ lines }, at) => {
      let next = 0;
      for (const id of idsOf(cases[at])) {
        next =
          lines.indexOf(
            python.findIndex(({ ids }) => ids.includes(id)),
            next,
          ) + 1;
        if (next === 0) expect.fail(`${id} is out of order on\n${inputs[at]}`);
      }
    });
  });

  test('the C++ gives the answers of the engine', async () => {
    expect(await runCpp(programText(cpp), inputs)).toEqual(answers);
  });

  test('every step has a sentence in both languages', () => {
    const faults = [];
    for (const { recording, input } of cases) {
      const replay = new Replay(recording.trace);
      const doc = newDoc({ mode: recording.kind, input });
      const scene = { doc, recording, replay, notices: [], pointed: -1, options: new Set() };
      for (let at = 0; at < replay.stepCount; at++) {
        replay.seek(at);
        const [en, ko] = ['en', 'ko'].map((language) =>
          pageModeOf(recording).sentence({ ...scene, language }),
        );
        if (!/[a-z]{2}/.test(en) || !/[가-힣]/.test(ko) || /undefined|NaN/.test(en + ko))
          faults.push([replay.step.line, en, ko]);
      }
    }
    expect(faults).toEqual([]);
  });
});

describe.each([...new Set(groups.map(({ name }) => name))])('the listings of %s', (name) => {
  test.each(['python', 'cpp'])('%s has one line for each id emitted, and is narrow', (code) => {
    const cases = groups.filter((group) => group.name === name).flatMap((group) => group.cases);
    const lines = linesOf(listingSource(name, code));
    expect(lines.flatMap(({ ids }) => ids).sort()).toEqual(
      [...new Set(cases.flatMap(idsOf))].sort(),
    );
    expect(lines.filter(({ text }) => text.length > 47 || /@|\/\/|# /.test(text))).toEqual([]);
  });
});

test('the inputs reach every id of the engine', () => {
  const cases = [...groups.flatMap((group) => group.cases), { recording: cornered }];
  const known = cases.flatMap(({ recording }) => recording.trace.lines.map(({ name }) => name));
  // These three only stand for the steps that a space or a problem names.
  const reached = [...cases.flatMap(idsOf), 'refuse', 'phase', 'outcome'];
  expect(new Set(reached)).toEqual(new Set(known));
});
