// The two rules of docs/architecture.md that are about words in the source, and not about imports.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const root = new URL('../../', import.meta.url);
const sources = ['engine', 'wasm', 'web', 'scripts']
  .flatMap((folder) =>
    readdirSync(new URL(folder, root), { recursive: true }).map((path) => `${folder}/${path}`),
  )
  .filter((path) => /\.(ts|mjs|css|html|[ch]pp)$/.test(path));
const matching = (paths, pattern) =>
  paths.filter((path) => pattern.test(readFileSync(new URL(path, root), 'utf8')));

test('few files outside its own folders name the shark', () => {
  const naming = matching(
    sources.filter((path) => !path.includes('/shark/')),
    /shark/i,
  );
  expect(naming).toContain('web/modes/index.ts');
  expect(naming.length, naming.join()).toBeLessThanOrEqual(8);
});

test('only web/modes asks which mode or kind it has', () => {
  const question = /([!=]== |case )'(graph|grid|flood|tale|elephant|shark|problem)'/;
  const asking = matching(
    sources.filter((path) => path.startsWith('web/')),
    question,
  );
  expect(asking).toContain('web/modes/run.ts');
  expect(asking.filter((path) => !path.startsWith('web/modes/'))).toEqual([]);
});
