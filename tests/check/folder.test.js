import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Papa from 'papaparse';
import { expect, onTestFinished, test } from 'vitest';

/** With an empty PATH, only JavaScript has its tool. */
function checkFolder(files) {
  const folder = mkdtempSync(join(tmpdir(), 'class-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const args = ['dist/cli.mjs', 'check', 'maze', folder, '--count', '2', '--lang', 'en'];
  return spawnSync(process.execPath, args, { encoding: 'utf8', env: { PATH: '' } });
}

const MAZE = `const [, ...rows] = require('fs').readFileSync(0, 'utf8').trim().split('\\n').map((row) => [...row]);
const queue = [[0, 0, 1]];
for (const [r, c, d] of queue) {
  if (rows[r]?.[c] !== '1') continue;
  rows[r][c] = '0';
  if (r === rows.length - 1 && c === rows[0].length - 1) console.log(d);
  queue.push([r + 1, c, d + 1], [r - 1, c, d + 1], [r, c + 1, d + 1], [r, c - 1, d + 1]);
}`;

test('every program gets a row, whatever the others do or lack', () => {
  const { status, stdout, stderr } = checkFolder({
    '=broken.js': 'let let = (',
    'a/Main.java': 'class Main {}',
    'b/main.js': `require('fs').writeFileSync('left', '');\n${MAZE}`,
    'c/deep/main.js': `if (require('fs').existsSync('left')) process.exit(1);\n${MAZE}`,
    'notes.txt': '',
  });
  const { data } = Papa.parse(stdout.trim(), { header: true });
  expect(data.map(({ file, verdict }) => `${file} ${verdict}`)).toEqual([
    "'=broken.js crashed",
    'a/Main.java unchecked',
    'b/main.js passed',
    'c/deep/main.js passed',
  ]);
  expect(data[1].finding).toMatch(/Java needs “java”/);
  expect([status, stderr]).toEqual([1, expect.stringContaining('[4/4] c/deep/main.js')]);
});

test('a folder without programs is an error', () => {
  const { status, stdout, stderr } = checkFolder({ 'notes.txt': '' });
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(/There is no \.py/)]);
});
