import { expect, test } from 'vitest';
import { createEngine } from '../../wasm/src/index.ts';
import { examples } from '../../web/modes/graph/examples.ts';
import { run } from '../../web/modes/run.ts';

const engine = await createEngine();
const input = examples.dijkstra.input.replace('C B 3', 'C B -3');

test.each([
  ['', ['needs-no-negative']],
  ['first-fish', ['needs-no-negative', 'needs-other-mistake']],
])('each refusal is told once, with the mistake %j', async (mistake, codes) => {
  const { notices, recording } = await run(engine, { ...examples.dijkstra, input, mistake });
  expect(notices.map(({ code }) => code)).toEqual(codes);
  expect(recording.algorithm).toBe('bellman-ford');
});
