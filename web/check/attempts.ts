// The ways in which a student can ask about a program, and what comes of each.

import {
  check,
  failureOf,
  type JavaRequest,
  type JavaRuns,
  listedProblems,
  mistakeName,
  type Observed,
  type Progress,
  type Ran,
  type RemoteTester,
  type Report,
  sourcePrint,
  TONGUES,
  tongueOf,
  verdictOf,
  type Watched,
  type WatchRequest,
} from '../../wasm/src/web.ts';
import { packed } from '../document/link.ts';
import { failure, orThrow } from '../player/latest.ts';
import { download } from '../views/handing/download.ts';
import type { Preparing } from './programs.ts';
import type { Tools } from './tools.ts';

/** Programs are slower here than on a judge, so the largest tests get longer and may stay unfinished. */
const LIMITS = { limitMs: 3000, lenientMs: 12_000, shrinkingMs: 5000 };

export type Stage = Preparing | Progress;

/** What the student has in front of them. */
export interface Desk {
  problem: string;
  code: string;
  input: string;
  printed: string;
}

/** `shrink` is a second round for Java, and `ran` what a link from Check.java has brought. */
export type Attempt = Desk &
  ({ way: 'run' | 'check' | 'output' | 'shrink' } | { way: 'ran'; java: JavaRuns });

/** There is no report where a Check.java has been saved. */
export interface Finding {
  report?: Report;
  notes?: string;
  /** The input that was watched, which after a pass is the example. */
  watched?: Watched & { input: string; request: WatchRequest };
  canShrink?: boolean;
}

/** What an attempt needs of the page. */
export interface Means {
  tester: RemoteTester & { asGiven(input: string): Promise<string | null> };
  watch(request: WatchRequest): Promise<Watched>;
  tools(): Promise<Tools>;
  page: Pick<JavaRequest, 'language' | 'site'>;
  signal: AbortSignal;
  progress(stage: Stage): void;
}

const problemOf = ({ problem }: Desk): JavaRequest['problem'] =>
  orThrow(listedProblems().find(({ name }) => name === problem) ?? failure('document-damaged'));

/** On one run, as opposed to a search for a failing one. */
async function reportOn({ input, ran }: Observed, { tester }: Means): Promise<Report> {
  const { output: actual, warning = null } = ran;
  const { expected, fault: wrong } = await tester.verdict(input, actual);
  const failed = failureOf(ran, LIMITS.limitMs);
  const forms = failed ? [] : await tester.suspects(input, actual);
  const isOurs = ran.failure === 'our-limit';
  const hasRun = !isOurs && ran.failure !== 'not-compiled';
  return {
    ...{ tests: 0, smallest: false, unfinished: 0, skipped: 0, exhaustive: false, slowest: 0 },
    ...(hasRun ? { input, expected, actual } : { input: null, expected: null, actual: null }),
    ...{ forms, mistakes: forms.map(mistakeName), warning, beyond: Number(isOurs) },
    ...(isOurs ? { fault: null, limit: failed } : { fault: failed ?? wrong, limit: null }),
    verdict: failed && !isOurs ? verdictOf(ran) : wrong && !isOurs ? 'wrong' : 'passed',
  };
}

export async function watching(
  request: WatchRequest,
  means: Pick<Means, 'watch'>,
): Promise<Finding> {
  const [{ input, ran }] = request.runs;
  return { notes: ran.notes, watched: { ...(await means.watch(request)), input, request } };
}

async function inPage(
  attempt: Attempt,
  tongue: keyof typeof TONGUES,
  means: Means,
): Promise<Finding> {
  const [{ problem, code, way }, { tester }] = [attempt, means];
  const [{ isFunction, example }, tools] = [problemOf(attempt), await means.tools()];
  const own = way === 'check' ? '' : ((await tester.asGiven(attempt.input)) ?? attempt.input);
  // A faulty input is reported before anything is fetched.
  if (way !== 'check') await tester.verdict(own, '');
  if (tongue === 'java') {
    const request = { ...means.page, problem: problemOf(attempt), shrinks: way === 'shrink' };
    const text = await tools.checkJava(tester, { ...request, input: own || undefined }, packed);
    means.signal.throwIfAborted();
    download('Check.java', new Blob([text]));
    return {};
  }
  const program = await tools
    .programFor(tongue, { code, isFunction }, means)
    .catch(() => orThrow<never>(failure('no-tools', TONGUES[tongue].name)));
  const found = own
    ? undefined
    : await check(tester, program, { ...LIMITS, progress: means.progress });
  const isMute = found && (found.fault?.code === 'not-compiled' || found.beyond === found.tests);
  if (isMute) return { report: found };
  const helpers = await tools.helperInputs(tester, example);
  // A program that is known not to end need not be waited for again.
  const ms = found?.verdict === 'timeout' ? LIMITS.limitMs / 10 : LIMITS.limitMs;
  const runs = await tools.observeAll(program, found?.input ?? (own || example), helpers, ms);
  const report = found ?? (await reportOn(runs[0], means));
  if (!found && report.input === null) return { report };
  return { report, ...(await watching({ problem, runs, source: sourcePrint(code) }, means)) };
}

/** Check.java only compares words, so what it has brought is judged here. */
async function fromJava(
  { runs, round, tests, source }: JavaRuns,
  { problem }: Desk,
  means: Means,
): Promise<Finding> {
  const helpers = runs.filter(({ kind }) => kind === 'helper');
  let [shown, failed]: [Observed | undefined, Report | undefined] = [helpers[0], undefined];
  for (const { kind, input: given, ran } of runs.filter((run) => !helpers.includes(run))) {
    const input = given || ((await means.tester.test(1, Number(kind) || 0, true)) ?? '');
    const report = await reportOn({ input, ran }, means);
    if (report.fault && !failed) [shown, failed] = [{ input, ran }, report];
  }
  const first = orThrow<Observed>(shown ?? failure('document-damaged'));
  const single = failed ?? (await reportOn(first, means));
  const smallest = round === 'cuts' && single.input === helpers[0]?.input;
  const nothing = failed ? {} : { input: null, expected: null, actual: null };
  const report = round === 'input' ? single : { ...single, ...nothing, tests, smallest };
  const others = helpers.filter(({ input }) => input !== first.input);
  const canShrink = failed && !smallest && (await means.tester.cut(first.input, 0)) !== null;
  return {
    report,
    canShrink,
    ...(await watching({ problem, runs: [first, ...others], source }, means)),
  };
}

export async function findOut(attempt: Attempt, means: Means): Promise<Finding> {
  const { way, input, printed, code } = attempt;
  problemOf(attempt);
  if (way === 'ran') return fromJava(attempt.java, attempt, means);
  if (way === 'output')
    return { report: await reportOn({ input, ran: { output: printed } satisfies Ran }, means) };
  return inPage(attempt, way === 'shrink' ? 'java' : tongueOf(code), means);
}

/** Whether what it finds is still true of what the student has. */
export function isAbout(attempt: Attempt, desk: Desk): boolean {
  if (attempt.way === 'ran')
    return desk.code === attempt.code || sourcePrint(desk.code) === attempt.java.source;
  const parts: (keyof Desk)[] =
    attempt.way === 'output'
      ? ['input', 'printed']
      : attempt.way === 'run'
        ? ['code', 'input']
        : ['code'];
  return parts.every((part) => attempt[part] === desk[part]);
}
