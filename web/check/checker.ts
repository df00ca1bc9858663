import {
  check,
  listedProblems,
  mistakeName,
  type Progress,
  type RemoteTester,
  type Report,
} from '../../wasm/src/web.ts';
import { Latest } from '../player/latest.ts';
import { CALL_SOLUTION } from './function.ts';
import { Python } from './python.ts';

/** Python is slower here than on a judge, so the largest tests get longer and may stay unfinished. */
const LIMITS = { limitMs: 3000, lenientMs: 12_000, shrinkingMs: 5000 };

export type Stage = { phase: 'loading'; share?: number } | Progress;

/** What a verdict is about: a problem, and a program or else an input and what was printed for it. */
export type Attempt =
  | [problem: string, way: 'code', code: string]
  | [problem: string, way: 'output', input: string, printed: string];

/** The verdict on each problem, and the check that is under way. */
export class Checker {
  stage: Stage = { phase: 'loading' };
  readonly #python = new Python();
  readonly #verdicts = new Map<string, Latest<Attempt, Report>>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly testerFor: (problem: string) => RemoteTester,
    readonly changed: () => void,
    readonly passed: (problem: string) => void,
  ) {}

  /** A check of anything else for that problem is given up, since its verdict would be old at birth. */
  verdictOn(...attempt: Attempt): Latest<Attempt, Report> {
    const [problem] = attempt;
    const verdict =
      this.#verdicts.get(problem) ??
      new Latest<Attempt, Report>(
        ({ signal }, ...given) => this.#judge(given, signal),
        this.changed,
      );
    this.#verdicts.set(problem, verdict);
    if (verdict.wanted?.some((part, at) => part !== attempt[at])) verdict.drop();
    return verdict;
  }

  /** Undefined if the check failed, was stopped, or the attempt has changed meanwhile. */
  check(...attempt: Attempt): Promise<Report | undefined> {
    // There is one Python.
    for (const other of this.#verdicts.values()) other.task?.cancel();
    const verdict = this.verdictOn(...attempt);
    this.stage = { phase: 'loading' };
    verdict.start(...attempt);
    this.changed();
    return verdict.settled();
  }

  async #judge(attempt: Attempt, signal: AbortSignal): Promise<Report> {
    const tester = this.testerFor(attempt[0]);
    if (attempt[1] === 'output') return this.#judgeOutput(tester, attempt[2], attempt[3]);
    const isFunction = listedProblems().some((each) => each.name === attempt[0] && each.isFunction);
    const report = await this.#judgeCode(
      tester,
      attempt[2] + (isFunction ? CALL_SOLUTION : ''),
      signal,
    );
    if (report.verdict === 'passed') this.passed(attempt[0]);
    return report;
  }

  async #judgeCode(tester: RemoteTester, code: string, signal: AbortSignal): Promise<Report> {
    // Tests go by faster than the page could be drawn.
    const progress = (stage: Stage): void => {
      if (!signal.aborted) this.stage = stage;
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        this.changed();
      }, 100);
    };
    await this.#python.start(signal, (share) => progress({ phase: 'loading', share }));
    return check(tester, this.#python.program(code, signal), { ...LIMITS, progress });
  }

  /** Needs no code: holds what the student's program printed against the mistakes. */
  async #judgeOutput(tester: RemoteTester, input: string, actual: string): Promise<Report> {
    const { expected, fault } = await tester.verdict(input, actual);
    const forms = await tester.suspects(input, actual);
    const mistakes = forms.map(mistakeName);
    const search = { tests: 0, smallest: false, unfinished: 0, skipped: 0, exhaustive: false };
    const verdict = fault ? 'wrong' : 'passed';
    return { verdict, input, expected, actual, fault, forms, mistakes, ...search };
  }
}
