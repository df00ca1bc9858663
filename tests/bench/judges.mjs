// Each problem's judge on its large tests, each problem in a process of its own.
import { execFileSync } from 'node:child_process';
import { createEngine } from '../../dist/index.mjs';
import { root } from '../../wasm/toolchain/process.mjs';

const SHOWN = 5;

const program = `
  import { readFileSync } from 'node:fs';
  import { createEngine } from './dist/index.mjs';
  const [engine, text] = [await createEngine(), readFileSync(0, 'utf8')];
  const start = performance.now();
  engine.judge(process.argv[1], text);
  console.log(JSON.stringify([performance.now() - start, process.resourceUsage().maxRSS / 1024]));`;

export async function judges() {
  const engine = await createEngine();
  const rows = engine.problems.map(({ name, example }) => {
    const inputs = [0, 1, 2, 3, 4].flatMap(
      (index) => engine.tester(name).test(1, index, true) ?? [],
    );
    const runs = [example, ...inputs].map((input) =>
      JSON.parse(
        execFileSync(process.execPath, ['--input-type=module', '-e', program, name], {
          input,
          cwd: root,
        }),
      ),
    );
    return [name, ...[0, 1].map((part) => Math.round(Math.max(...runs.map((run) => run[part]))))];
  });
  console.log(
    `\n### Judges\n\n| The ${SHOWN} slowest of ${rows.length} | ms | Peak MB |\n|---|--:|--:|`,
  );
  for (const [name, ms, peak] of rows.toSorted((a, b) => b[1] - a[1]).slice(0, SHOWN))
    console.log(`| \`${name}\` | ${ms} | ${peak} |`);
  console.log(`\nThe most memory that any takes is ${Math.max(...rows.map((row) => row[2]))} MB.`);
}
