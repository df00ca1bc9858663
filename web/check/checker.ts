import { Latest } from '../player/latest.ts';
import { Part } from '../player/part.ts';
import { loadScript } from '../views/handing/script.ts';
import {
  type Attempt,
  type Desk,
  type Finding,
  findOut,
  isAbout,
  type Means,
  type Stage,
  watching,
} from './attempts.ts';
import type { Tools } from './tools.ts';

export type Findings = Latest<[Attempt], Finding>;

/** What is known of the student's work on each problem, and the check that is under way. */
export class Checker {
  stage: Stage = { phase: 'starting' };
  readonly #tools = new Part(
    async () => (await loadScript<{ tools: Tools }>('workbench.js')).tools,
  );
  /** The editor comes with the tools. */
  readonly loading = new Latest<[], Tools>(
    () => this.#tools.load(),
    () => this.changed(),
  );
  readonly #findings = new Map<string, Findings>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly meansFor: (problem: string) => Pick<Means, 'tester' | 'watch' | 'page'>,
    readonly changed: () => void,
    readonly passed: (problem: string) => void,
  ) {}

  /** Work on anything but `desk` is given up, since its verdict would be old at birth. */
  findingsOn(desk: Desk): Findings {
    const findings =
      this.#findings.get(desk.problem) ??
      new Latest<[Attempt], Finding>(
        ({ signal }, attempt) => this.#find(attempt, signal),
        this.changed,
      );
    this.#findings.set(desk.problem, findings);
    if (findings.wanted && !isAbout(findings.wanted[0], desk)) findings.drop();
    return findings;
  }

  /** Undefined if it failed, was stopped, or the work has changed meanwhile. */
  async start(attempt: Attempt): Promise<Finding | undefined> {
    // A sandbox runs one thing at a time.
    for (const other of this.#findings.values()) other.task?.cancel();
    const findings = this.findingsOn(attempt);
    this.stage = { phase: 'starting' };
    findings.start(attempt);
    this.changed();
    const finding = await findings.settled();
    return findings.wanted?.[0] === attempt ? finding : undefined;
  }

  /** Answers a finding's question, and changes it in place. */
  async choose(finding: Finding, choice: number): Promise<void> {
    const request = finding.watched?.request;
    if (request)
      Object.assign(
        finding,
        await watching({ ...request, choice }, this.meansFor(request.problem)),
      );
    this.changed();
  }

  async #find(attempt: Attempt, signal: AbortSignal): Promise<Finding> {
    // Tests go by faster than the page could be drawn.
    const progress = (stage: Stage): void => {
      if (!signal.aborted) this.stage = stage;
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        this.changed();
      }, 100);
    };
    const tools = (): Promise<Tools> => this.#tools.load();
    const finding = await findOut(attempt, {
      ...this.meansFor(attempt.problem),
      tools,
      signal,
      progress,
    });
    const { verdict, tests = 0, beyond = 0 } = finding.report ?? {};
    if (verdict === 'passed' && tests > 2 * beyond) this.passed(attempt.problem);
    return finding;
  }
}
