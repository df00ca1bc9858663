import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { distancesFrom, randomGraph, seeded } from './references.js';

const cli = fileURLToPath(new URL('../../dist/cli.mjs', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'pathlight-'));
afterAll(() => rmSync(folder, { recursive: true }));

function start(line, input = '', LANG = 'C') {
  const env = { ...process.env, LANG, LC_ALL: '', LC_MESSAGES: '' };
  const child = spawn(process.execPath, [cli, ...line.split(' ').filter(Boolean)], {
    env,
    cwd: folder,
  });
  // A command that is refused never reads its input.
  child.stdin.on('error', () => {}).end(input);
  return child;
}

async function pathlight(...request) {
  const child = start(...request);
  const [out, error, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { out, error, status };
}

const triangle = 'A B 4\nA C 1\nC B 2\n';

test('prints a table from the first vertex, with the reason for its choice', async () => {
  expect(await pathlight('solve', `${triangle}서울특별시 A 1`)).toEqual({
    status: 0,
    error: '',
    out: `Graph: 4 vertices, 4 edges, directed (format: edges)
Algorithm: Dijkstra. The weights differ and none is negative, so Dijkstra fits.

Vertex      Distance from A
A           0
B           3
C           1
서울특별시  inf
`,
  });
});

test.each([
  ['solve --target B', triangle, 'Distance from A to B: 3\nPath: A → C → B\n'],
  ['solve - --source B --target A', triangle, 'inf\nThere is no path.\n'],
  ['--undirected solve --source=B --target A', triangle, 'Path: B → C → A\n'],
  [
    'solve --target b',
    'a b 1\nb a -2',
    'Negative cycle: a → b → a\n\nDistance from a to b: -inf\n',
  ],
  ['solve --source -1 --target 2', '-1 2 7', 'Distance from -1 to 2: 7\n'],
  ['solve --algorithm Floyd-Warshall', 'a b 1.5', '     a    b\na    0  1.5\nb  inf    0\n'],
  ['solve --format EDGES', '2 1\n1 2 3', '(format: edges)'],
  ['solve --target B --lang ko', triangle, 'A에서 B까지의 거리: 3\n'],
  ['judge Elephant', '0 1\n1 3', '5\n'],
  ['--help', '', 'elephant (16509)'],
])('%s', async (line, input, expected) => {
  expect(await pathlight(line, input)).toEqual({
    status: 0,
    error: '',
    out: expect.stringContaining(expected),
  });
});

test('prints the version of the package', async () => {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));
  expect((await pathlight('--version')).out).toBe(`${version}\n`);
});

test('takes its language from LANG, unless told', async () => {
  expect((await pathlight('solve', '', 'ko_KR.UTF-8')).error).toBe(
    'pathlight: 그래프에 정점이 없습니다.\n',
  );
  expect((await pathlight('solve --lang en', '', 'ko_KR.UTF-8')).error).toContain('no vertices');
});

test('reads a file with a byte order mark and CRLF', async () => {
  writeFileSync(join(folder, 'sea.txt'), '\uFEFF3\r\n0 0 0\r\n3 9 2\r\n1 0 1\r\n');
  expect(await pathlight('judge 16236 sea.txt')).toEqual({ status: 0, error: '', out: '5\n' });
});

test('JSON agrees with the reference', async () => {
  const between = seeded(11);
  for (let round = 0; round < 3; round++) {
    const graph = { ...randomGraph(between, () => BigInt(between(-1, 9))), directed: true };
    const row = (from) =>
      Object.fromEntries(distancesFrom(graph, from).map((value, to) => [`v${to}`, value]));
    const { out } = await pathlight('solve --json --algorithm floyd-warshall', graph.text);
    expect(JSON.parse(out)).toMatchObject({
      format: 'edges',
      directed: true,
      vertices: graph.labels.length,
      edges: graph.edges.length,
      algorithm: 'floyd-warshall',
      source: 'v0',
      distances: row(0),
      matrix: Object.fromEntries(graph.labels.map((label, from) => [label, row(from)])),
      notes: [],
    });
  }
});

test('labels stay text, in JSON and on a terminal', async () => {
  const odd = '\x1b[2J\x07\x7f\u009b\u202e';
  const input = `__proto__ ${odd} 2`;
  const [json, plain, refused] = await Promise.all([
    pathlight('solve --json --algorithm floyd-warshall', input),
    pathlight('solve', input),
    pathlight('solve --algorithm zero-one-bfs', input),
  ]);
  const { distances, matrix } = JSON.parse(json.out);
  expect(Object.entries(distances)).toEqual([
    ['__proto__', '0'],
    [odd, '2'],
  ]);
  expect(Object.keys(matrix[odd])).toEqual(['__proto__', odd]);
  for (const printed of [json.out, plain.out, refused.error]) {
    expect(printed).toContain('\\u001b[2J\\u0007\\u007f\\u009b\\u202e');
    expect(printed.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  }
});

writeFileSync(join(folder, 'huge.txt'), '');
truncateSync(join(folder, 'huge.txt'), 200_000_001);

test.each([
  ['', '', 'Give a command'],
  ['draw', '', 'no command “draw”'],
  ['solve --fast', '', 'no option --fast'],
  ['judge shark --json', '', 'no option --json'],
  ['solve --source --json', '', '--source needs a value'],
  ['solve --json=no', '', '--json takes no value'],
  ['solve --lang fr', '', 'no language “fr”'],
  ['solve a b', '', '“b” is one argument too many'],
  ['solve missing.txt', '', 'no file “missing.txt”'],
  ['solve .', '', 'is a folder'],
  ['solve huge.txt', '', 'limit of 200 MB'],
  ['solve', Buffer.from('bcadbfef20612031', 'hex'), 'not UTF-8'],
  ['solve', 'a b 1\nb c x', 'Line 2: The weight “x”'],
  ['solve --target Z', triangle, 'no vertex “Z”'],
  ['judge', '', 'Name the problem'],
  ['judge whale', '', 'elephant, shark'],
])('refuses "%s" in one line, with exit code 2 (%#)', async (line, input, cause) => {
  const result = await pathlight(line, input);
  expect(result).toEqual({ status: 2, out: '', error: expect.stringMatching(/^pathlight: .+\n$/) });
  expect(result.error).toContain(cause);
});

test('ends quietly when its reader goes away', async () => {
  const child = start('solve', '500000 1\n1 2 3');
  child.stdout.once('data', () => child.stdout.destroy());
  const [error, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect([error, status]).toEqual(['', 0]);
});

test('reads a gzipped file, names the flag behind each guess, and obeys it', async () => {
  writeFileSync(join(folder, 'm.csv.gz'), gzipSync('0,9,1\n9,0,9\n9,2,0\n'));
  const guessed = await pathlight('solve m.csv.gz --target 1');
  expect(guessed.out).toMatch(/0 means no edge\. \(--no-edge\)\n[\s\S]*to 1: 3\n/);
  const told = await pathlight('solve m.csv.gz --no-edge 9 --first-number 1 --source 2 --json');
  expect(JSON.parse(told.out).distances).toEqual({ 1: 'inf', 2: '0', 3: 'inf' });
});

test('converts, with its notes apart from the graph', async () => {
  expect(await pathlight('convert dot', '2 1\n1 2 0.5\n')).toMatchObject({
    out: 'digraph {\n  "1";\n  "2";\n  "1" -> "2" [label="0.5"];\n}\n',
    error: expect.stringContaining('numbered from 1'),
  });
});

test('runs scenarios on a map, and A* with a file of coordinates', async () => {
  writeFileSync(join(folder, 'a.scen'), 'version 1\n0 a.map 2 2 0 0 1 1 1.41\n');
  const map = 'type octile\nheight 2\nwidth 2\nmap\n..\n..\n';
  expect((await pathlight('solve --scenarios a.scen', map)).out).toBe('1.41421356\n');
  writeFileSync(join(folder, 'a.co'), 'v 1 0 0\nv 2 3 4\n');
  const line = 'solve --coordinates a.co --algorithm a-star --target 2';
  expect((await pathlight(line, 'p sp 2 1\na 1 2 7\n')).out).toMatch(/A\*[\s\S]*to 2: 7/);
});
