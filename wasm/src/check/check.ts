// Looks for an input on which a program fails, and shrinks it. The command and the page share this.

import type { Message } from '../messages/index.ts';
import { mistakeName } from '../messages/mistakes.ts';
import type { Observation, Tester } from './tester.ts';

/** One run of the program. */
export interface Ran {
  output: string;
  /** Left out if it ended normally. `our-limit` is no fault of the program's: a judge would go on. */
  failure?: (typeof FAILURES)[number];
  /** For a crash: the error's own words, and its line if that is known. */
  error?: string;
  line?: number;
  /** Of CPU time. */
  seconds?: number;
  /** What it printed besides its answer. */
  notes?: string;
  /** The first thing that it did which C++ leaves undefined. */
  warning?: Message;
  /** What its probes wrote, if it was watched. */
  log?: string;
}

export const FAILURES = [
  ...['crashed', 'timeout', 'endless-output', 'endless-recursion'],
  ...['out-of-memory', 'not-compiled', 'our-limit'],
] as const;

export interface RunLimits {
  ms: number;
  bytes: number;
  isWatched?: boolean;
}

/** Must stop the program after `ms`, or once it has printed `bytes`. */
export type Program = (input: string, limits: RunLimits) => Promise<Ran>;

export interface Progress {
  phase: 'small' | 'large' | 'shrinking';
  /** How many runs the phase has had, and for the small tests how many are planned. */
  done: number;
  planned?: number;
}

export interface CheckOptions {
  seed?: number;
  /** Of small tests. If it is given, they are all run, however long that takes. */
  count?: number;
  /** For one run. */
  limitMs?: number;
  /** For a run on a large test, where running out of time is then no failure. */
  lenientMs?: number;
  shrinkingMs?: number;
  /** How many small tests may run at once. */
  abreast?: number;
  progress?: (progress: Progress) => void;
}

export interface Report {
  verdict: 'passed' | 'wrong' | 'crashed' | 'timeout';
  /** Up to and including the first that failed. */
  tests: number;
  /** These three are null after a pass, and for a program that does not compile. */
  input: string | null;
  expected: string | null;
  actual: string | null;
  /** The known mistakes that print the same, and the form in which a recording takes each. */
  mistakes: string[];
  forms: string[];
  /** What went wrong: `findingText` has the sentence. */
  fault: Message | null;
  /** From the failing run, or after a pass from any. */
  warning: Message | null;
  /** The most seconds that a test took. */
  slowest: number;
  /** Tests that met a limit of ours, and so say nothing; and the first such limit. */
  beyond: number;
  limit: Message | null;
  /** False if shrinking was cut short by the clock, or left out. */
  smallest: boolean;
  /** Large tests that did not end in time, or for which no time was left. */
  unfinished: number;
  /** Small tests for which no time was left. */
  skipped: number;
  /** Every legal input was tried. */
  exhaustive: boolean;
}

/** The engine may be in a worker. */
export type RemoteTester = {
  [Name in 'test' | 'verdict' | 'cut' | 'suspects']: (
    ...values: Parameters<Tester[Name]>
  ) => ReturnType<Tester[Name]> | Promise<ReturnType<Tester[Name]>>;
};

const COUNT = 600;
/** A problem whose small tests end before this many has listed all of its inputs. */
const MOST_LISTED = 2048;
/** By default, small tests end this long after the start, and everything else by the second. */
const SMALL_MS = 28_000;
const WHOLE_MS = 54_000;
/** After a wrong answer, more tests help to name the mistake and often give a smaller start. */
const EVIDENCE = { tests: 150, ms: 2000, longest: 4000 };

interface Trial extends Observation {
  verdict: Report['verdict'];
  expected: string;
  fault: Message | null;
  warning?: Message;
}

/** Why a run has not ended well. What is undefined in C++ explains a crash better than its signal. */
export function failureOf(
  { failure, error = '', line = 0, warning }: Ran,
  ms: number,
): Message | null {
  if (failure === 'crashed' && warning) return warning;
  const values = [failure === 'timeout' ? String(ms / 1000) : error];
  return failure ? { code: failure, line, values } : null;
}

export const verdictOf = ({ failure }: Ran): Report['verdict'] =>
  failure === 'timeout' || failure === 'endless-output' ? 'timeout' : 'crashed';

class Check {
  readonly #start = Date.now();
  readonly #seen: Observation[] = [];
  readonly #limitMs: number;
  tests = 0;
  unfinished = 0;
  skipped = 0;
  exhaustive = false;
  slowest = 0;
  beyond = 0;
  limit: Message | null = null;
  warning: Message | null = null;

  constructor(
    readonly tester: RemoteTester,
    readonly program: Program,
    readonly options: CheckOptions,
  ) {
    this.#limitMs = options.limitMs ?? 5000;
  }

  /** Whether a run that starts now would be sure to end within `ms` of the start. */
  #fits(ms: number, runMs = this.#limitMs): boolean {
    return (
      this.options.count !== undefined || Date.now() - this.#start + Math.min(runMs, 10_000) < ms
    );
  }

  async #try(input: string, ms = this.#limitMs): Promise<Trial> {
    const bytes = 1e6 + (input.length > 1000 ? 15e6 : 0);
    const ran = await this.program(input, { ms, bytes });
    const { output, warning } = ran;
    const { expected, fault } = await this.tester.verdict(input, ran.failure ? '' : output);
    this.slowest = Math.max(this.slowest, ran.seconds ?? 0);
    this.warning ??= warning ?? null;
    if (ran.failure === 'our-limit') {
      this.beyond++;
      this.limit ??= failureOf(ran, ms);
      return { input, output, expected, verdict: 'passed', fault: null };
    }
    if (ran.failure)
      return { input, output, expected, verdict: verdictOf(ran), fault: failureOf(ran, ms) };
    if (input.length < EVIDENCE.longest && (fault || this.#seen.length < 2 * EVIDENCE.tests))
      this.#seen.push({ input, output });
    return { input, output, expected, fault, warning, verdict: fault ? 'wrong' : 'passed' };
  }

  async #batch(first: number, end: number): Promise<Trial[]> {
    const { seed = 1, abreast = 1 } = this.options;
    const trials: Promise<Trial>[] = [];
    for (let index = first; index < Math.min(first + abreast, end); index++) {
      const input = await this.tester.test(seed, index);
      if (input !== null) trials.push(this.#try(input));
    }
    return Promise.all(trials);
  }

  /** How many small tests there are. */
  async #listed(): Promise<number> {
    if ((await this.tester.test(1, MOST_LISTED)) !== null) return Infinity;
    let count = 0;
    for (let step = MOST_LISTED; step >= 1; step /= 2)
      if ((await this.tester.test(1, count + step - 1)) !== null) count += step;
    return count;
  }

  async small(): Promise<Trial | undefined> {
    const listed = await this.#listed();
    const isListed = listed < Infinity;
    const planned = Math.min(this.options.count ?? (isListed ? listed : COUNT), listed);
    while (this.tests < planned && this.#fits(isListed ? WHOLE_MS : SMALL_MS)) {
      for (const trial of await this.#batch(this.tests, planned)) {
        this.tests++;
        if (trial.verdict !== 'passed')
          return trial.verdict === 'wrong' ? this.#more(trial) : trial;
      }
      this.options.progress?.({ phase: 'small', done: this.tests, planned });
    }
    this.skipped = planned - this.tests;
    this.exhaustive = this.tests === listed && this.beyond === 0;
    return undefined;
  }

  async #more(first: Trial): Promise<Trial> {
    const [end, until] = [this.tests + EVIDENCE.tests, Date.now() + EVIDENCE.ms];
    let shortest = first;
    for (let at = this.tests; at < end && Date.now() < until; at += this.options.abreast ?? 1) {
      for (const trial of await this.#batch(at, end)) {
        if (trial.verdict === 'wrong' && trial.input.length < shortest.input.length)
          shortest = trial;
      }
    }
    return shortest;
  }

  async large(): Promise<Trial | undefined> {
    const { seed = 1, lenientMs, progress } = this.options;
    for (let index = 0; ; index++) {
      progress?.({ phase: 'large', done: index });
      const input = await this.tester.test(seed, index, true);
      if (input === null) return undefined;
      // They only get heavier.
      const hasTime = this.unfinished === 0 && this.#fits(WHOLE_MS, lenientMs);
      const trial = hasTime ? await this.#try(input, lenientMs) : undefined;
      if (!trial || (lenientMs && trial.fault?.code === 'timeout')) {
        this.unfinished++;
        continue;
      }
      this.tests++;
      if (trial.verdict !== 'passed') return trial;
    }
  }

  /** Keeps every cut that fails in the same way, until a whole round of cuts gives none. */
  async shrink(failed: Trial): Promise<[Trial, smallest: boolean]> {
    const isLoop = ['timeout', 'out-of-memory'].includes(failed.fault?.code ?? '');
    // On a large input the program is slow rather than stuck, and any cut would cure that.
    if (isLoop && failed.input.length > EVIDENCE.longest) return [failed, false];
    const ms = isLoop ? this.#limitMs / 10 : this.#limitMs;
    const until = Date.now() + (this.options.shrinkingMs ?? 20_000);
    const tried = new Set<string>();
    let [best, first, gained, ended] = [failed, 0, false, false];
    while (!ended && Date.now() < until && this.#fits(WHOLE_MS)) {
      const cut = await this.tester.cut(best.input, first);
      ended = !cut && !gained;
      if (!cut) [first, gained] = [0, false];
      else first = cut.number + 1;
      if (!cut?.text || tried.has(cut.text)) continue;
      tried.add(cut.text);
      this.options.progress?.({ phase: 'shrinking', done: tried.size });
      const trial = await this.#try(cut.text, ms);
      if (trial.verdict !== failed.verdict && !(isLoop && trial.verdict === 'timeout')) continue;
      // After a deep cut, the coarse ones are worth trying again.
      first = trial.input.length < 0.8 * best.input.length ? 0 : cut.number;
      [best, gained] = [trial, true];
    }
    if (!isLoop || best === failed) return [best, ended];
    // A slow start can pass for a loop under the shorter limit.
    const confirmed = await this.#try(best.input);
    return confirmed.verdict === failed.verdict ? [confirmed, ended] : [failed, false];
  }

  suspects({ input, output, verdict }: Trial): string[] | Promise<string[]> {
    return verdict === 'wrong' ? this.tester.suspects(input, output, this.#seen.slice(0, 600)) : [];
  }
}

/** Runs `program` on small tests and then on large ones, and shrinks the first input that fails. */
export async function check(
  tester: RemoteTester,
  program: Program,
  options: CheckOptions = {},
): Promise<Report> {
  const run = new Check(tester, program, options);
  const failed = (await run.small()) ?? (await run.large());
  const hasRun = failed?.fault?.code !== 'not-compiled';
  const [trial, smallest] = failed && hasRun ? await run.shrink(failed) : [undefined, false];
  const forms = trial ? await run.suspects(trial) : [];
  return {
    verdict: failed?.verdict ?? 'passed',
    tests: hasRun ? run.tests : 0,
    input: trial?.input ?? null,
    expected: trial?.expected ?? null,
    actual: trial?.output ?? null,
    mistakes: forms.map(mistakeName),
    forms,
    fault: (trial ?? failed)?.fault ?? null,
    warning: trial ? (trial.warning ?? null) : run.warning,
    slowest: run.slowest,
    beyond: run.beyond,
    limit: run.limit,
    smallest,
    unfinished: run.unfinished,
    skipped: run.skipped,
    exhaustive: run.exhaustive,
  };
}
