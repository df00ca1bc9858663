// `check` and `trace` with the machine's own Python, Node, g++ and Java.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { readFragment } from '../../web/document/stored.ts';
import { functions, maze, mazeByStack } from '../check/programs.js';

const folder = mkdtempSync(join(tmpdir(), 'pathlight-'));
afterAll(() => rmSync(folder, { recursive: true }));

function pathlight(command, problem, ending, code, { flags = [], ...options } = {}) {
  const file = join(folder, `my solution.${ending}`);
  writeFileSync(file, code);
  const values = ['dist/cli.mjs', command, problem, file, '--json', '--lang', 'en', ...flags];
  const { stdout, stderr } = spawnSync(process.execPath, values, { encoding: 'utf8', ...options });
  return stdout ? JSON.parse(stdout) : stderr;
}

describe.each(Object.keys(maze))('%s', { timeout: 180_000 }, (ending) => {
  test('a stack is found, with the line that takes from it', async () => {
    const [code, line] = mazeByStack[ending];
    const report = pathlight('check', 'maze', ending, code, { flags: ['--count', '300'] });
    expect(report).toMatchObject({ verdict: 'wrong', fault: { source: line } });
    const { doc } = await readFragment(new URL(report.link).hash);
    expect([JSON.parse(doc.run).fault.line, doc.program]).toEqual([line, undefined]);
  });

  test('a right program passes, and is traced from a file with CRLF', () => {
    const report = pathlight('check', 'maze', ending, maze[ending], { flags: ['--count', '20'] });
    expect(report).toMatchObject({ verdict: 'passed', slowest: expect.any(Number) });
    const code = maze[ending].replaceAll('\n', '\r\n');
    const { output, taken, fault } = pathlight('trace', 'maze', ending, code, {
      input: '2 3\n100\n111\n',
    });
    expect([output.trim(), taken, fault]).toEqual(['4', ['0,0', '1,0', '1,1', '1,2'], null]);
  });

  test('a function is called, and its prints are notes', () => {
    const traced = pathlight('trace', 'convert-number', ending, functions[ending], {
      input: '1\n6\n1\n',
    });
    expect(traced).toMatchObject({ output: '2\n', notes: 'note\n', failure: null });
  });

  test('an error of syntax has its line', () => {
    const lines = maze[ending].split('\n').toSpliced(6, 0, ') oops (');
    expect(pathlight('check', 'maze', ending, lines.join('\n')).fault).toMatchObject({
      code: 'not-compiled',
      source: 7,
    });
  });
});

test('a missing tool is named', () => {
  for (const [ending, tool] of Object.entries({ cpp: 'g++', java: 'java', py: 'python3' }))
    expect(pathlight('check', 'maze', ending, maze[ending], { env: { PATH: folder } })).toContain(
      tool,
    );
});

test('waiting costs no time, and what a test has started ends with it', async () => {
  const mark = join(folder, 'alive');
  const start = `import subprocess, time\nsubprocess.Popen(["sh", "-c", 'sleep 3; touch "$0"', ${JSON.stringify(mark)}])\ntime.sleep(1.2)\n`;
  const traced = pathlight('trace', 'maze', 'py', start + maze.py, {
    flags: ['--time-limit', '1'],
  });
  expect(traced.failure).toBeNull();
  await new Promise((resume) => setTimeout(resume, 3500));
  expect(existsSync(mark)).toBe(false);
});
