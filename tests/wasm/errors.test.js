import { expect, test } from 'vitest';
import { createEngine, describe, PathlightError } from '../../dist/index.mjs';

const engine = await createEngine();
const load = (text, options) => () => engine.load(text, options);
const solve = (text, options) => async () => (await engine.load(text)).solve(options);
const record = (text, options) => async () => (await engine.load(text)).record(options);
const judge = (problem, text) => async () => engine.judge(problem, text);

test.each([
  ['not-text', undefined, load(new Uint8Array(3))],
  ['text-too-long', undefined, () => engine.load(' '.repeat(200_000_001))],
  ['text-too-long', undefined, () => engine.load('가'.repeat(66_666_667))],
  ['unknown-format', undefined, load('a b', { format: 'png' })],
  ['bad-weight', 2, load('a b 1\nb c far')],
  ['field-count', 1, load('a b 1 2 3')],
  ['open-quote', 1, load('"a b')],
  ['empty-label', 1, load('"" b')],
  ['weight-too-large', 1, load('a b 9223372036854775807')],
  ['contest-header', 1, load('a b c', { format: 'contest' })],
  ['out-of-range', 1, load('9999999999 1\n1 2 3')],
  ['missing-edges', 2, load('3 2\n1 2 3')],
  ['extra-edges', 3, load('3 1\n1 2 3\n2 3 4')],
  ['vertex-out-of-range', 2, load('3 1\n1 4 3')],
  ['empty-graph', undefined, solve('')],
  ['empty-graph', undefined, record(' \n')],
  ['unknown-vertex', undefined, solve('a b', { source: 'toString' })],
  ['unknown-vertex', undefined, solve('2 1\n1 2 3', { source: '0' })],
  ['unknown-vertex', undefined, solve('2 1\n1 2 3', { source: '1.5' })],
  ['unknown-vertex', undefined, record('2 1\n1 2 3', { target: '3' })],
  ['unknown-algorithm', undefined, solve('a b', { algorithm: 'fast' })],
  ['other-source', undefined, async () => (await solve('a b')()).distance('b', 'a')],
  ['too-big-for-all-pairs', undefined, solve('4097 1\n1 2 3', { algorithm: 'floyd-warshall' })],
  ['needs-equal', 2, solve('a b 1\nb c 2', { algorithm: 'bfs' })],
  ['needs-zero-or-one', 2, solve('a b 1\nb c 2', { algorithm: 'zero-one-bfs' })],
  ['needs-no-negative', 1, record('a b -1', { algorithm: 'dijkstra' })],
  ['unknown-problem', undefined, judge('whale', '')],
  ['cut-short', 1, judge('elephant', '4 2')],
  ['not-an-integer', 2, judge('elephant', '4 2\n2 x')],
  ['extra-input', 3, judge('elephant', '4 2\n2 5\n7')],
  ['point-taken', 2, async () => engine.recordElephant('4 2\n4 2')],
  ['no-shark', 3, async () => engine.recordShark('2\n0 0\n0 1')],
  ['second-shark', 3, judge('shark', '2\n9 0\n0 9')],
  ['bad-fish', 2, judge('shark', '2\n9 7\n0 0')],
])('%s at line %s', async (code, line, act) => {
  const error = await act().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PathlightError);
  expect([error.code, error.line]).toEqual([code, line]);
  expect(error.message).toBe(describe(error.detail, 'en'));
  expect(error.message).toMatch(line ? new RegExp(`^Line ${line}: .+\\.$`) : /^[A-Z].+\.$/);
  const korean = describe(error.detail, 'ko');
  expect(korean).toMatch(line ? new RegExp(`^${line}번째 줄: .+[다요]\\.$`) : /[다요]\.$/);
  expect(error.message + korean).not.toMatch(/undefined|NaN/);
  expect((await solve('a b 2')()).distance('b')).toBe('2');
});

test('a refusal names the edge and an algorithm that fits', async () => {
  const error = await solve('A B 1\n\nB 서울 -2.5', { algorithm: 'Dijkstra' })().catch(
    (thrown) => thrown,
  );
  expect(error.message).toBe(
    'Line 3: Dijkstra cannot handle negative weights, and the edge B → 서울 weighs -2.5. Use Bellman-Ford.',
  );
  expect(describe(error.detail, 'ko')).toBe(
    '3번째 줄: 다익스트라는 음수 가중치를 다룰 수 없는데, 간선 B → 서울의 가중치는 -2.5입니다. 벨만-포드를 사용하세요.',
  );
});
