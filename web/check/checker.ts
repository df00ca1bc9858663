import { check, type Progress, type RemoteTester, type Report } from '../../wasm/src/check.ts';
import { PathlightError } from '../../wasm/src/error.ts';
import type { Message } from '../../wasm/src/messages/index.ts';
import { mistakeName } from '../../wasm/src/messages/mistakes.ts';
import { Python, PythonUnavailable } from './python.ts';

/** Python is slower here than on a judge, so the largest tests get longer and may stay unfinished. */
const LIMITS = { limitMs: 3000, lenientMs: 12_000, shrinkingMs: 5000 };

export type State =
  | { phase: 'loading'; share?: number }
  | Progress
  | { phase: 'done'; report: Report }
  | { phase: 'failed'; error: Message };

/** A student's code for each problem, and the check that is under way. Code never enters a document. */
export class Checker {
  readonly #python = new Python();
  readonly #codes = new Map<string, string>();
  readonly states = new Map<string, State>();
  #stop: AbortController | undefined;
  /** Storage has refused the code, which a reload would then lose. */
  unsaved = false;

  constructor(
    readonly testerFor: (problem: string) => RemoteTester,
    readonly storage: () => Storage,
    readonly changed: () => void,
  ) {}

  get busy(): boolean {
    return this.#stop !== undefined;
  }

  code(problem: string): string {
    try {
      return this.#codes.get(problem) ?? this.storage().getItem(`pathlight.code.${problem}`) ?? '';
    } catch {
      return '';
    }
  }

  write(problem: string, code: string): void {
    this.#codes.set(problem, code);
    try {
      this.storage().setItem(`pathlight.code.${problem}`, code);
    } catch {
      this.unsaved = true;
    }
    this.changed();
  }

  cancel(): void {
    this.#stop?.abort();
  }

  checkCode(problem: string): Promise<Report | undefined> {
    return this.#attempt(problem, async (signal) => {
      const progress = (state: State): void => this.#show(problem, state);
      progress({ phase: 'loading' });
      this.changed();
      await this.#python.start(signal, (share) => progress({ phase: 'loading', share }));
      const program = this.#python.program(this.code(problem), signal);
      return check(this.testerFor(problem), program, { ...LIMITS, progress });
    });
  }

  /** Needs no code: holds what the student's program printed against the mistakes. */
  checkOutput(problem: string, input: string, actual: string): Promise<Report | undefined> {
    return this.#attempt(problem, async () => {
      const tester = this.testerFor(problem);
      const { expected, fault } = await tester.verdict(input, actual);
      const forms = await tester.suspects(input, actual);
      const mistakes = forms.map(mistakeName);
      const search = { tests: 0, smallest: false, unfinished: 0, skipped: 0, exhaustive: false };
      return {
        verdict: fault ? 'wrong' : 'passed',
        input,
        expected,
        actual,
        fault,
        forms,
        mistakes,
        ...search,
      };
    });
  }

  async #attempt(
    problem: string,
    work: (signal: AbortSignal) => Promise<Report>,
  ): Promise<Report | undefined> {
    if (this.busy) return undefined;
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    try {
      const report = await work(signal);
      this.states.set(problem, { phase: 'done', report });
      return report;
    } catch (error) {
      this.states.delete(problem);
      if (signal.aborted) return undefined;
      if (!(error instanceof PathlightError || error instanceof PythonUnavailable)) throw error;
      const noPython = { code: 'no-python', line: 0, values: [] };
      this.states.set(problem, {
        phase: 'failed',
        error: 'detail' in error ? error.detail : noPython,
      });
      return undefined;
    } finally {
      this.#stop = undefined;
      this.changed();
    }
  }

  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Tests go by faster than the page could be drawn. */
  #show(problem: string, state: State): void {
    this.states.set(problem, state);
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.changed();
    }, 100);
  }
}
