// Installs the package in empty folders, from its tarball and from git, and uses all three parts.
// It takes the last commit, and compiles the engine again, so it is not part of `npm test`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../../scripts/lib/browsers.mjs';
import { isRoot } from '../../wasm/toolchain/apt.mjs';
import { root } from '../../wasm/toolchain/process.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'pathlight-'));
const run = (cwd, [program, ...args], input) =>
  execFileSync(program, args, { cwd, input, encoding: 'utf8' });

const USE = `import { createEngine, type Run } from 'pathlight';
import 'pathlight/element';
const found: Run = (await (await createEngine()).load('a b 2')).solve();
export const answerOf = (page: Document): string | undefined => page.querySelector('pathlight-player')?.answer;
console.log(found.distance('b'));`;

async function check(source) {
  const folder = mkdtempSync(join(scratch, 'user-'));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  write('package.json', '{"type":"module"}');
  run(folder, ['npm', 'install', '--no-audit', source]);
  assert.equal(
    run(folder, ['node_modules/.bin/pathlight', 'judge', 'elephant'], '0 1\n1 3'),
    '5\n',
  );

  write('use.ts', USE);
  run(folder, [join(root, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'use.ts']);
  assert.equal(run(folder, [process.execPath, 'use.js']), '2\n');

  write('element.js', "import 'pathlight/element';");
  buildSync({
    entryPoints: [join(folder, 'element.js')],
    bundle: true,
    outfile: join(folder, 'app.js'),
  });
  write(
    'index.html',
    '<script src="app.js"></script><pathlight-player target="b">a b 2</pathlight-player>',
  );
  const browser = await chromium.launch({
    executablePath: await chromiumPath(),
    chromiumSandbox: !isRoot,
  });
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  const answer = await page.$eval('pathlight-player', (player) =>
    player.ready.then(() => player.answer),
  );
  await browser.close();
  assert.equal(answer, '2');
  console.log(`Works: ${source}`);
}

try {
  run(root, ['npm', 'pack', '--pack-destination', scratch]);
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  await check(join(scratch, `pathlight-${version}.tgz`));
  await check(`git+${pathToFileURL(root).href.replace(/\/$/, '')}`);
} finally {
  rmSync(scratch, { recursive: true });
}
