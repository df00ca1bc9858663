// The lint against the oldest browsers, on a small project of its own.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { incompatibilities } from '../../scripts/lib/compatibility.mjs';

const FILES = {
  'tsconfig.json': JSON.stringify({ compilerOptions: { lib: ['ESNext', 'DOM'], types: [] } }),
  'web/new.ts': `URL.canParse('');
    document.querySelector('div')?.togglePopover();
    document.body.role;
    Object.groupBy([], String);
    new Set().union(new Set());
    requestIdleCallback(() => {});`,
  'web/old.ts': `const own = { togglePopover() {} };
    own.togglePopover();
    [1].toSorted();
    new OffscreenCanvas(1, 1);`,
  'web/new.css': 'a:has(b) { zoom: 2; align-items: safe center; height: 1lh }',
  'web/old.css': `a { color: light-dark(red, blue); & b { user-select: none } }
    @supports (zoom: 2) { a { zoom: 2 } }`,
};

test('names what is newer than the floor, and passes what is old, lowered or guarded', () => {
  const folder = mkdtempSync(join(tmpdir(), 'pathlight-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'web'));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);

  expect(incompatibilities(folder).map((line) => line.split(' is not in ')[0])).toEqual([
    'web/new.ts: api.URL.canParse_static',
    'web/new.ts: api.HTMLElement.togglePopover',
    'web/new.ts: api.Element.role',
    'web/new.ts: javascript.builtins.Object.groupBy',
    'web/new.ts: javascript.builtins.Set.union',
    'web/new.ts: api.Window.requestIdleCallback',
    'web/new.css: css.selectors.has',
    'web/new.css: css.properties.zoom',
    'web/new.css: css.properties.align-items.safe',
    'web/new.css: css.types.length.lh',
  ]);
});
