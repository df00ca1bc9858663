import { expect, test } from 'vitest';
import { syntaxErrorLine } from '../../wasm/src/programs/javascript.ts';
import { tongueOf } from '../../wasm/src/programs/languages.ts';
import { programOf } from './checking.js';
import { functions, maze } from './programs.js';

const run = (code, input = '', isFunction = false) =>
  programOf('javascript', code, isFunction)(input, { ms: 9000, bytes: 1000 });
const LINES = "require('readline').createInterface({ input: process.stdin })";

test.each([
  "console.log(require('fs').readFileSync(0, 'utf8'))",
  "process.stdout.write(require('node:fs').readFileSync('/dev/stdin') + '')",
  "const process = require('process'); console.log(String(require('fs').readFileSync('./dev/stdin')))",
  "const b = Buffer.alloc(9); console.log(b.toString('utf8', 0, require('fs').readSync(0, b)))",
  `const all = []; ${LINES}.on('line', (l) => all.push(l)).on('close', () => { console.log(...all); process.exit(); console.log('no'); })`,
  `(async () => { for await (const line of ${LINES}) console.log(line); })()`,
  `const rl = ${LINES}; rl.question('', (a) => rl.question('', (b) => console.log('%s %s', a, b)))`,
  "let all = ''; process.stdin.on('data', (d) => { all += d; }).on('end', () => console.log(all))",
  "import fs from 'fs';\nconsole.error('noise'); console.log(fs.readFileSync(0, 'utf8'))",
  "if (typeof seen !== 'undefined') throw 1; seen = 1; console.log(require('fs').readFileSync(0, 'utf8'))",
])('a habit of Node works, again and again: %s', async (code) => {
  for (const words of [
    ['1', '2'],
    ['a', 'b'],
  ]) {
    const { output, error } = await run(code, `${words.join('\n')}\n`);
    expect([error, ...output.trim().split(/\s+/)]).toEqual([undefined, ...words]);
  }
});

test.each([
  ['const a = [];\n\na[0].x = 1;', '', { failure: 'crashed', line: 3 }],
  ['process.exit(3)', '', { failure: 'crashed', error: 'exit 3' }],
  ['for (;;) console.log(1)', '', { failure: 'endless-output' }],
  ['const f = () => f(); f()', '2 2\n11\n11\n', { failure: 'endless-recursion' }],
  ['const f = (n) => n && f(n - 1) + 1; f(1e6)', '1 100000\n', { failure: 'our-limit' }],
  ['let a;\nlet a;', '', { failure: 'not-compiled' }],
])('%j on %j ends as %j', async (code, input, ending) => {
  expect(await run(code, input)).toMatchObject(ending);
});

test('a syntax error has its line', () => {
  expect(syntaxErrorLine('let a = 1;\nlet b = (2;\nlet c;')).toBe(2);
});

test('a function is called as its judge would', async () => {
  expect(await run(functions.js, '1\n6\n1\n', true)).toMatchObject({
    output: '2\n',
    notes: 'note\n',
  });
});

test('the language is recognised', () => {
  for (const programs of [maze, functions])
    expect(Object.values(programs).map(tongueOf)).toEqual(['python', 'javascript', 'cpp', 'java']);
});
