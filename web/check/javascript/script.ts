// Runs a script as Node would, many times in one worker.

import type { Ran } from '../../../wasm/src/web.ts';
import { clipped, isStackOverflow, MOST_NOTES, type Trial, tooDeep } from '../serve.ts';
import { nodeGlobals } from './node.ts';

const NAME = 'solution.js';
const TOO_LARGE = /Invalid (array|string) length|allocation failed|maximum size|out of memory/i;

/** Thrown to end the program, whose outcome has been noted by then. */
const END = Symbol('end');

type Script = (...globals: unknown[]) => () => void;

/** One run. What goes wrong inside a promise reaches only the worker, which tells `fail`. */
export class ScriptRun {
  static #last: { code: string; script: Script } | undefined;
  readonly #texts = ['', '', ''];
  readonly #waiting: (() => unknown)[] = [];
  #ending: Partial<Ran> | undefined;

  constructor(readonly trial: Trial) {}

  fail(thrown: unknown): void {
    const { stack = '', line = 0 } = Object(thrown);
    const at = Number(new RegExp(`${NAME}:(\\d+)`).exec(stack)?.[1] ?? line);
    const error = String(thrown).slice(0, 500);
    this.#ending ??= {
      ...{ error, line: at, failure: TOO_LARGE.test(error) ? 'out-of-memory' : 'crashed' },
      ...(isStackOverflow(thrown) && tooDeep(this.trial.input)),
    };
  }

  #end(ending: Partial<Ran>): never {
    this.#ending ??= ending;
    throw END;
  }

  #write(descriptor: number, text: string): void {
    if (this.#ending) throw END;
    if (descriptor === 1 || this.#texts[2].length < MOST_NOTES) this.#texts[descriptor] += text;
    if (this.#texts[1].length > this.trial.bytes) this.#end({ failure: 'endless-output' });
  }

  /** The program may declare any of the names again. Its lines keep their numbers. */
  #compiled(names: string[]): Script {
    const { code } = this.trial;
    if (ScriptRun.#last?.code !== code) {
      const text = `(function (${names}) { return function () {${code}\n}; })\n//# sourceURL=${NAME}`;
      // biome-ignore lint/security/noGlobalEval: running the student's program is what this sandbox is for
      ScriptRun.#last = { code, script: globalThis.eval(text) };
    }
    return ScriptRun.#last.script;
  }

  async run(): Promise<Ran> {
    const globals = nodeGlobals({
      input: this.trial.input,
      write: (descriptor, text) => this.#write(descriptor, text),
      exit: (status) => this.#end(status ? { failure: 'crashed', error: `exit ${status}` } : {}),
      later: (work) => void this.#waiting.push(work),
    });
    try {
      this.#waiting.unshift(this.#compiled(Object.keys(globals))(...Object.values(globals)));
    } catch (error) {
      return { output: '', failure: 'not-compiled', error: String(error) };
    }
    const known = new Set(Object.keys(globalThis));
    const hasPromises = /\b(async|then|Promise)\b/.test(this.trial.code);
    for (const work of this.#waiting) {
      try {
        if (!this.#ending) work();
      } catch (error) {
        this.fail(error);
      }
      if (hasPromises) await new Promise((resume) => setTimeout(resume));
    }
    for (const name of Object.keys(globalThis))
      if (!known.has(name)) Reflect.deleteProperty(globalThis, name);
    return clipped({ output: this.#texts[1], notes: this.#texts[2], ...this.#ending });
  }
}
