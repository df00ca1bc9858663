// Runs a source file with the machine's own tools.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Program, Ran } from '../check/check.ts';
import { CPP_FLAGS, CPP_LEVELS, cppError, cppText } from '../programs/cpp.ts';
import { JAVA_CHECKER } from '../programs/java.ts';
import { TONGUES, type Tongue } from '../programs/languages.ts';
import { type Solution, scriptOf, sorted } from '../programs/solution.ts';
import { InputError } from './command.ts';
import { adoptGroup, endGroup, programOf, type Running, scratch } from './program.ts';
import type { Words } from './words.ts';

const TOOLS = { python: 'python3', javascript: process.execPath, cpp: 'g++', java: 'java' };
const MEGABYTES = 2048;
const OUT_OF_MEMORY =
  /^MemoryError|heap out of memory|Invalid array length|invalid (table )?size|std::bad_alloc/m;

/** Each program has a folder of its own. */
type Placed = Running & { cwd: string };

function written(cwd: string, name: string, text: string): string {
  writeFileSync(join(cwd, name), text);
  return name;
}

/** The error and its line, from what Python or Node has printed as it ended. */
function explained(ran: Ran): Ran {
  const { notes = '' } = ran;
  if (ran.failure !== 'crashed') return ran;
  if (OUT_OF_MEMORY.test(notes)) return { ...ran, failure: 'out-of-memory' };
  const python = [...notes.matchAll(/solution\.py", line (\d+)/g)].at(-1);
  const line = Number((python ?? /solution\.cjs:(\d+)/.exec(notes))?.[1] ?? 0);
  const error =
    notes
      .match(/^[\w.]*(Error|Exception)\b.*/gm)
      ?.at(-1)
      ?.slice(0, 500) ?? ran.error;
  const isSyntax = /^(Syntax|Indentation|Tab)Error: (?!.*JSON)/.test(error ?? '');
  const trace = notes.search(/^(Traceback \(most|.*solution\.cjs:\d+$| {2}File ".*solution\.py")/m);
  const own = trace < 0 ? notes : notes.slice(0, trace);
  return { ...ran, error, line, notes: own, failure: isSyntax ? 'not-compiled' : 'crashed' };
}

function interpreted(
  tongue: 'python' | 'javascript',
  solution: Solution,
  running: Placed,
): Program {
  const [ending, tool, kilobytes] =
    tongue === 'python'
      ? ['py', [TOOLS.python, '-X', 'utf8'], MEGABYTES << 10]
      : ['cjs', [TOOLS.javascript, '--stack-size=65500', `--max-old-space-size=${MEGABYTES / 2}`]];
  const [plain, watched] = ['solution', 'watched'].map((name) => {
    const file = written(
      running.cwd,
      `${name}.${ending}`,
      scriptOf(tongue, solution, name === 'watched'),
    );
    return programOf([...tool, file], { ...running, kilobytes });
  });
  return async (input, limits) =>
    explained(await (limits.isWatched ? watched : plain)(input, limits));
}

async function compiled({ code, isFunction }: Solution, running: Placed): Promise<Program> {
  const compile = (...values: string[]): Promise<Ran> =>
    programOf([TOOLS.cpp, ...values], { ...running, env: { LC_ALL: 'C' } })('', {
      ms: 60_000,
      bytes: 1e6,
    });
  const attempt = (level: (typeof CPP_LEVELS)[number], ...flags: string[]): Promise<Ran> =>
    compile(
      ...CPP_FLAGS,
      ...flags,
      written(running.cwd, 'all.cpp', cppText(code, isFunction, level)),
    );
  let made = await attempt('indices', '-std=gnu++17', '-O2', '-c');
  // The newer standard comes last, since an older program may use its names for its own.
  for (const standard of ['-std=gnu++17', '-std=gnu++20']) {
    if (!made.failure) break;
    made = await attempt('nothing', standard, '-fsyntax-only');
    for (const level of made.failure ? [] : CPP_LEVELS) {
      made = await attempt(level, standard, '-O2', '-c');
      if (!made.failure) break;
    }
  }
  if (!made.failure) made = await compile('all.o', '-o', 'solution');
  if (made.failure)
    return async () => ({ output: '', failure: 'not-compiled', ...cppError(made.notes ?? '') });
  const [plain, watched] = [undefined, { PATHLIGHT_WATCH: '1' }].map((env) =>
    programOf(['./solution'], { ...running, env, kilobytes: MEGABYTES << 10 }),
  );
  return async (input, limits) =>
    explained(await (limits.isWatched ? watched : plain)(input, limits));
}

/** One JVM runs all tests, one at a time, since starting one takes longer than most of them. */
function inOneJvm({ code, isFunction }: Solution, { missing, cwd }: Placed): Program {
  const files = [written(cwd, 'Check.java', JAVA_CHECKER), written(cwd, 'solution.txt', code)];
  const values = [
    `-Xmx${MEGABYTES}m`,
    '-XX:+UseSerialGC',
    ...files,
    '--serve',
    ...(isFunction ? ['--function'] : []),
  ];
  const start = async (): Promise<(request: string) => Promise<Ran>> => {
    const child = spawn(TOOLS.java, values, {
      cwd,
      detached: true,
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    await once(child, 'spawn').catch(() => Promise.reject(missing()));
    adoptGroup(child.pid);
    child.stdin.on('error', () => {});
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    // The command ends when its work is done, and takes the JVM with it.
    const hold = (way: 'ref' | 'unref'): void => {
      for (const part of [child, child.stdin as Socket, child.stdout as Socket]) part[way]();
    };
    let hasAnswered = false;
    return async (request) => {
      hold('ref');
      child.stdin.write(request);
      const { value = '', done } = await answers.next();
      hold('unref');
      // A Java without a compiler ends at once.
      if (done && !hasAnswered) throw missing();
      hasAnswered = true;
      const parts = (value as string)
        .split(' ')
        .map((part) => Buffer.from(part, 'base64').toString());
      const [failure, seconds, line, error, output = '', notes, isStuck] = parts;
      if (isStuck !== 'false') {
        endGroup(child.pid);
        jvm = undefined;
      }
      const ran = {
        output,
        notes,
        error,
        line: Number(line),
        seconds: Number(Number(seconds ?? 0).toFixed(3)),
      };
      return { ...ran, failure: done ? 'crashed' : (failure as Ran['failure']) || undefined };
    };
  };
  let jvm: ReturnType<typeof start> | undefined;
  let last: Promise<unknown> = Promise.resolve();
  return (input, { ms, bytes, isWatched = false }) => {
    const request = `${Math.ceil(ms)} ${bytes} ${isWatched} ${Buffer.from(input).toString('base64')}\n`;
    const answer = last.then(async () => {
      jvm ??= start();
      return (await jvm)(request);
    });
    last = answer;
    return answer;
  };
}

export async function programFor(
  tongue: Tongue,
  solution: Solution,
  words: Words,
): Promise<Program> {
  const missing = (): Error =>
    new InputError(words.missingTool(TOOLS[tongue], TONGUES[tongue].name));
  const running = { missing, cwd: mkdtempSync(join(scratch(), 'program-')) };
  if (process.platform !== 'win32') {
    // Some judges run a program in the root folder, where this path works too.
    mkdirSync(join(running.cwd, 'dev'));
    symlinkSync('/dev/stdin', join(running.cwd, 'dev/stdin'));
  }
  if (tongue === 'java') return sorted(inOneJvm(solution, running), solution);
  const program =
    tongue === 'cpp' ? await compiled(solution, running) : interpreted(tongue, solution, running);
  return sorted(program, solution);
}
