import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { readFragment } from '../../web/document/stored.ts';

/** Checks an awk program, which starts quickly. */
function check(problem, program, ...flags) {
  const args = [
    'dist/cli.mjs',
    'check',
    problem,
    '--lang',
    'en',
    ...flags,
    '--',
    ...[program].flat(),
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return { status, stdout, stderr, report: flags.includes('--json') ? JSON.parse(stdout) : null };
}

const floyd = (keep) => [
  'awk',
  `NR == 1 { n = $1 } NR > 2 && (${keep}) { d[$1 * 128 + $2] = $3 }
   END { for (k = 1; k <= n; k++) for (i = 1; i <= n; i++) if (a = d[i * 128 + k]) for (j = 1; j <= n; j++)
           if (i != j && (b = d[k * 128 + j]) && (!d[i * 128 + j] || a + b < d[i * 128 + j])) d[i * 128 + j] = a + b
         for (i = 1; i <= n; i++) for (j = 1; j <= n; j++) printf "%d ", d[i * 128 + j] }`,
];

test('a right program passes, and is told that this is no proof', () => {
  const { status, stdout } = check(
    '11404',
    floyd('!d[$1 * 128 + $2] || $3 < d[$1 * 128 + $2]'),
    '--count',
    '40',
    '--time-limit',
    '50',
  );
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/42 tests passed\. That is no proof/),
  ]);
});

test('a wrong one gets its smallest input, its mistake and a link', async () => {
  const { status, report } = check(
    'all-pairs',
    floyd('1'),
    '--json',
    '--seed',
    '5',
    '--site',
    'https://example.org/p/',
  );
  expect([status, report.verdict, report.mistakes]).toEqual([1, 'wrong', ['last-parallel-edge']]);
  expect(report.input).toMatch(/^2\n2\n(\d \d) 1\n\1 2\n$/);
  const [site, fragment] = report.link.split(/(?=#)/);
  expect(site).toBe('https://example.org/p/');
  expect((await readFragment(fragment)).doc).toMatchObject({
    mode: 'problem',
    format: 'all-pairs',
    input: report.input,
    mistake: 'last-parallel-edge',
  });
});

test.each([
  ['crashed', ['sh', '-c', 'echo broken >&2; exit 3'], 'exit 3\nbroken'],
  ['timeout', ['sh', '-c', 'sleep 100; true'], '0.3'],
  ['timeout', ['yes'], expect.anything()],
])('%s: %j', (verdict, program, cause) => {
  const { status, report } = check(
    'walls',
    program,
    '--json',
    '--time-limit',
    verdict === 'timeout' ? '0.3' : '20',
  );
  expect([status, report.verdict, report.input, report.fault.values[0]]).toEqual([
    1,
    verdict,
    '1 1\n0\n',
    cause,
  ]);
});

test("a program's output cannot steer the terminal", () => {
  expect(check('walls', ['printf', '\\033[2J']).stdout).not.toContain('\x1b');
});

test.each([
  [['shark', []], /command that runs your program/],
  [['whale', 'true'], /no problem “whale”/],
  [['shark', './no-such-program'], /Cannot run/],
  [['shark', 'true', '--count', '0'], /--count takes/],
  [['shark', 'true', '--time-limit', 'soon'], /--time-limit takes/],
  [['shark', 'true', '--site', 'javascript:1'], /--site takes/],
])('bad usage: %j', (args, message) => {
  expect(check(...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
