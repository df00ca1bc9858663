// Calls that a program written against a release might make. Each gives plain data, of which only
// the released fields are looked at, so that a later release may add others.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const words = (text) => text.trim().split(/\s+/);
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** How many there were, for the problems that have gained some after those. */
const LARGE_TESTS = { 'one-pair': 3, 'one-pair-path': 3, 'negative-edges': 4, 'cses-1197': 4 };
const PROBLEMS = words(`elephant shark maze tomatoes knight walls single-source one-pair
  one-pair-path negative-edges all-pairs cses-1671 cses-1672 cses-1197`);
const ALGORITHMS = words('bfs zero-one-bfs dijkstra bellman-ford floyd-warshall a-star');
const MISTAKES = words(`bfs-on-weights zero-one-first-sight dijkstra-first-sight settle-once
  relax-from-infinity overflow k-innermost last-parallel-edge small-infinity never-blocked first-fish
  nine-left-behind eats-equals avoids-equals count-not-reset`);
const RANDOM_KINDS = [...ALGORITHMS.slice(0, 5), 'negative-cycle', 'elephant', 'shark'];
const EXPORTS = words(`INFINITY MINUS_INFINITY PathlightError TraceReader algorithmName check
  createEngine describe exportGraph formatDistance isFiniteDistance mistakeText readText`);
const FIELDS =
  words(`kind shape algorithm reason source target distances route cycle mistake elephant
  king pieces moves ways side fish shark meals rows columns costs scale starts goal notes distance
  ground previous order stopped`);
const FILES =
  words(`index.html embed.html pathlight.js embed.js service-worker.js lessons/index.html
  lessons/en/dijkstra.html lessons/ko/shark.html ../types/index.d.ts ../types/element.d.ts`);

const GRAPHS = {
  equal: 'a b\na c\nb d\nc d\nd e',
  binary: 'a b 1\na c 0\nc b 0\nb e 1',
  decimal: 'a b 0.4\na c 0.1\nc b 0.2\nb e 2\nc e 2.2\nf a 1',
  negative: 'a b 2\na c 3\nc b -2\nb e 1',
  cycle: 'a b 1\nb c -3\nc b 1\nc e 1',
};
const TEXTS = [
  '3 2\n1 2 5\n2 3 6',
  'from;to;km\n서울;대전;1,5\n대전;부산;2',
  '0 4 INF\nINF 0 1\n2 INF 0',
  "graph = {'a': {'b': 2}, 'b': {}}",
  'graph { a -- b [label=3] }',
  'p sp 2 1\na 1 2 7',
  'S.#\n..G',
  'a b x',
];
const GRIDS = ['S..#\n.#..\n...G', 'S19\n091\n.5G', '..#.S\nS...#'];

const COMMANDS = [
  [GRAPHS.decimal, 'solve --target e'],
  [GRAPHS.decimal, 'solve --source c --undirected --lang ko'],
  [GRAPHS.cycle, 'solve --algorithm floyd-warshall --json'],
  [GRAPHS.negative, 'solve --algorithm dijkstra'],
  ['title\nx|y|w\n0|1|2,5', 'solve --skip 1 --separator bar --header yes --decimal comma --json'],
  ['x,y,w\n0,1,2', 'solve --format edges --from y --to x --weight w --directed --json'],
  ['0 9\n1 0', 'solve --format matrix --no-edge 9 --first-number 1 --json'],
  ['010\n000', 'solve --format grid --digits one-wall --moves king --json'],
  ['[[1], [0]]', 'solve --shape neighbours --json'],
  ...words('edges matrix python dot').map((format) => [GRAPHS.decimal, `convert ${format}`]),
  ['3\n0 0 0\n3 9 2\n1 0 1', 'judge 16236'],
  ['2\n0 0\n0 0', 'judge shark --lang ko'],
  ['', 'check maze --seed 3 --count 5 --time-limit 9 --site https://example.org/ -- echo 3'],
];

/** A digest, the same for equal data whatever the order of its keys. */
function digest(value) {
  const plain = (_, part) => {
    if (typeof part === 'bigint') return `${part}n`;
    if (ArrayBuffer.isView(part)) return [part.constructor.name, ...part];
    const isRecord = part?.constructor === Object;
    return isRecord ? Object.fromEntries(Object.entries(part).sort()) : part;
  };
  return createHash('sha256').update(JSON.stringify(value, plain)).digest('hex').slice(0, 12);
}

/** `{ name: () => digest }` for the build in the folder `dist`. */
export async function probesOf(dist) {
  const library = await import(pathToFileURL(join(dist, 'index.mjs')).href);
  const engine = await library.createEngine();
  const probes = {};
  const probe = (name, call) => {
    probes[name] = async () => digest(await call());
  };
  const outcome = async (call) => {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof library.PathlightError)) throw error;
      return [error.code, error.line, error.message, library.describe(error.detail, 'ko')];
    }
  };

  /** With its steps by name, since a stored step must show the same moment. */
  function played({ trace, ...recording }) {
    delete recording.mistake?.rightRun;
    const reader = new library.TraceReader(trace);
    const change = (at) => {
      const { table, ...rest } = reader.change(at);
      return [trace.tables[table].name, rest];
    };
    return [
      FIELDS.map((field) => recording[field]),
      times(reader.stepCount, (at) => [reader.step(at), reader.changesEnd(at), reader.tiesAt(at)]),
      times(reader.changesEnd(reader.stepCount - 1), change),
      times(reader.entryCount, (at) => reader.entry(at)),
    ];
  }

  async function recorded(problem, input, mistake) {
    const { view, algorithm } = engine.problem(problem);
    if (view === 'shark') return played(engine.recordShark(input, { mistake }));
    if (view === 'elephant') return played(engine.recordElephant(input, { mistake }));
    const options = { format: problem, algorithm, mistake };
    if (view === 'grid') return played(engine.recordGrid(input, options));
    return played((await engine.load(input, options)).record(options));
  }

  probe('exports', () => EXPORTS.map((name) => typeof library[name]));
  probe('limits', () => engine.limits);
  probe('files', () => FILES.map((name) => existsSync(join(dist, 'site', name))));
  probe('problems', () =>
    engine.problems
      .slice(0, PROBLEMS.length)
      .map((all) => words('name number title example view algorithm').map((key) => all[key])),
  );

  for (const [name, text] of Object.entries(GRAPHS)) {
    const coordinates = [...new Set(text.match(/[a-f]/g))].map((label, at) => [label, at, at % 2]);
    const load = () => engine.load(text, { coordinates });
    probe(`advice on ${name}`, async () => (await load()).advise().slice(0, 5));
    for (const algorithm of ['auto', ...ALGORITHMS]) {
      probe(`${algorithm} on ${name}`, async () => {
        const [graph, options] = [await load(), { algorithm, target: 'e' }];
        const solved = () => {
          const run = graph.solve(options);
          return [run.algorithm, run.reason, run.negativeCycle, run.path('e'), ...run.distances()];
        };
        const ways = [
          solved,
          () => played(graph.record(options)),
          () => played(graph.flood(options)),
        ];
        return Promise.all(ways.map(outcome));
      });
    }
  }
  for (const [at, text] of TEXTS.entries()) {
    probe(`text ${at}`, () =>
      outcome(async () => {
        const graph = await engine.load(text);
        return [graph.shape(), graph.guesses, graph.source, graph.target];
      }),
    );
  }
  for (const moves of words('four eight king knight')) {
    const runs = (record) =>
      GRIDS.flatMap((text) =>
        ['auto', ...ALGORITHMS].map((algorithm) =>
          outcome(() => played(record(text, { moves, algorithm }))),
        ),
      );
    probe(`grids by ${moves}`, () =>
      Promise.all([
        ...runs((text, options) => engine.recordGrid(text, options)),
        ...runs((text, options) => engine.floodGrid(text, options)),
        ...runs((text, options) =>
          engine.recordGrid(text, { ...options, mistake: 'bfs-on-weights' }),
        ),
      ]),
    );
  }
  probe('scenarios', () =>
    engine.solveScenarios(
      'type octile\nheight 2\nwidth 3\nmap\n...\n.@.\n',
      'version 1\n0\tm\t3\t2\t0\t1\t2\t1\t4\n',
    ),
  );
  for (const kind of RANDOM_KINDS) {
    probe(`random ${kind}`, () =>
      times(12, (seed) => engine.randomInput(kind, { seed, size: seed % 2 ? 9 : undefined })),
    );
  }

  for (const problem of PROBLEMS) {
    const tester = engine.tester(problem);
    const some = () => times(12, (at) => tester.test(5, 19 * at));
    probe(`tests of ${problem}`, () => [
      times(600, (at) => tester.test(5, at)),
      times(5, (at) => (at < (LARGE_TESTS[problem] ?? 5) ? tester.test(5, at, true) : null)),
    ]);
    probe(`judge of ${problem}`, () => {
      const faulty = (input) => [input.slice(0, -4), `${input} 1`, input.replace(/\d\n$/, 'x')];
      const inputs = [...some(), ...some().flatMap(faulty)];
      return Promise.all(inputs.map((input) => outcome(() => engine.judge(problem, input))));
    });
    probe(`runs of ${problem}`, () => Promise.all(some().map((input) => recorded(problem, input))));
    probe(`cuts of ${problem}`, () =>
      some().flatMap((input) => times(30, (at) => tester.cut(input, at * at))),
    );
    probe(`verdicts of ${problem}`, () =>
      some().flatMap((input) => {
        const right = engine.judge(problem, input);
        const outputs = [right, '-1', right.replace(/\d+/, (first) => Number(first) + 1)];
        return outputs.map((output) => tester.verdict(input, output));
      }),
    );
  }
  for (const name of MISTAKES) {
    probe(`mistake ${name}`, () => {
      const { problem, example } = engine.mistakes.find((mistake) => mistake.name === name);
      const inputs = [example, ...times(4, (at) => engine.tester(problem).test(2, 40 * at))];
      return Promise.all([
        words('en ko').map((language) => library.mistakeText(name, language)),
        ...inputs.map((input) => recorded(problem, input, name)),
        outcome(() => recorded('elephant', '0 1\n1 3', name)),
      ]);
    });
  }

  for (const [input, command] of COMMANDS) {
    probe(`pathlight ${command}`, () => {
      const { status, stdout } = spawnSync(
        process.execPath,
        [join(dist, 'cli.mjs'), ...words(command)],
        { input, encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } },
      );
      // A link's gzip depends on the version of zlib.
      return [status, stdout.replace(/#d=\S+/, '')];
    });
  }
  return probes;
}
