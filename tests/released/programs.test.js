// A program written against a release gets the same answers now.
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import released from './4f0ddb7.json';
import { probesOf } from './probes.js';

const probes = await probesOf(fileURLToPath(new URL('../../dist', import.meta.url)));

test.each(Object.entries(released))('%s', async (name, answer) => {
  expect(await probes[name]()).toBe(answer);
});
