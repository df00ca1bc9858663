import { expect, test } from 'vitest';
import { createEngine } from '../../dist/index.mjs';
import { newDoc } from '../../web/document/doc.ts';
import { chartOf } from '../../web/modes/flood/chart.ts';
import { floodMode } from '../../web/modes/flood/index.ts';
import { csvRow, search } from '../../web/modes/flood/panels.ts';
import { examples } from '../../web/modes/graph/examples.ts';
import { run } from '../../web/modes/run.ts';
import { Replay } from '../../web/player/replay.ts';

const engine = await createEngine();
const field = newDoc({ mode: 'grid', input: `${'.'.repeat(200)}\n`.repeat(150) });

test('a vertex that A* did not settle is found, and is in the CSV', async () => {
  const chart = chartOf(await run(engine, { ...examples.city, algorithm: 'a-star' }));
  expect(search(chart, '1')[0]).toBe(0);
  expect(csvRow(chart, 0)).toBe('1,not settled,\n');
  expect(csvRow(chart, 6999)).toBe('7000,0,\n');
});

test("a route's last sentence counts what the map shows as settled", async () => {
  const outcome = await run(engine, { ...examples.city, algorithm: 'dijkstra' });
  const { distances, target, trace } = outcome.recording;
  const replay = new Replay(trace);
  replay.seek(replay.stepCount - 1);
  const sentence = floodMode.sentence({ ...outcome, replay, language: 'en' });
  const told = Number(/([\d,]+) of [\d,]+ settled/.exec(sentence)[1].replace(',', ''));
  const nearer = (by) => distances.filter((distance) => distance < distances[target] + by).length;
  expect(told).toBeGreaterThan(nearer(0n));
  expect(told).toBeLessThanOrEqual(nearer(1n));
});

test('what lies behind a negative cycle is reached', async () => {
  const ring = Array.from({ length: 400 }, (_, at) => `v${at} v${(at + 1) % 400} -1`);
  const outcome = await run(engine, newDoc({ input: [...ring, 'x v0 1'].join('\n') }));
  expect(chartOf(outcome).reached).toBe(400);
});

test('a large grid takes its cells as it prints them', async () => {
  const outcome = await run(engine, { ...field, source: '(0, 1)', target: '0,3' });
  const chart = chartOf(outcome);
  expect([chart.label(outcome.recording.starts[0]), outcome.notices]).toEqual(['(0, 1)', []]);
  expect(['(1, 2)', '1,2', '1 2'].map((query) => search(chart, query)[0])).toEqual([202, 202, 202]);
  expect(csvRow(chart, 2)).toBe('"(0, 2)",1,"(0, 1)"\n');
});

test.each([
  [320, 300],
  [700, 520],
  [1000, 600],
])('the goal of a map is clear of the zoom buttons in %i × %i', async (width, height) => {
  const outcome = await run(engine, field);
  const { zoom, offset } = floodMode.fit({ ...outcome, screen: { width, height } });
  const { x, y } = chartOf(outcome).point(outcome.recording.target);
  const [right, bottom] = [x * zoom.x + offset.x + 12, y * zoom.y + offset.y + 12];
  expect(right < width - 100 || bottom < height - 32).toBe(true);
});
