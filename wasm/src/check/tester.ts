import type { Message } from '../messages/index.ts';
import { type Native, sendText, unwrap } from '../native/native.ts';

export interface Mistake {
  name: string;
  /** A problem that it fails, and the smallest input that shows how. */
  problem: string;
  example: string;
}

export interface Verdict {
  /** One right output. */
  expected: string;
  /** Null for a right output. */
  fault: Message | null;
}

export interface Suspect {
  name: string;
  form: bigint;
}

export interface Cut {
  number: number;
  /** Empty where the engine stopped looking for now; ask again from the next number. */
  text: string;
}

/** What a program printed for an input. */
export interface Observation {
  input: string;
  output: string;
}

/** A mistake may differ from the program on this share of the inputs, as ties go another way. */
const TOLERANCE = 0.05;

/** The engine's side of checking a program for one problem. It keeps no state. */
export class Tester {
  readonly #native: Native;

  constructor(
    native: Native,
    readonly problem: string,
  ) {
    this.#native = native;
  }

  /** A legal input, or null past the last. Small ones start tiny; the large ones are few. */
  test(seed: number, index: number, large = false): string | null {
    return this.#native.makeTest(this.problem, seed, index, large);
  }

  /** Spacing never counts, and any shortest path or negative cycle will do. */
  verdict(input: string, output: string): Verdict {
    sendText(this.#native, input);
    return unwrap(this.#native.verdict(this.problem, output));
  }

  /** The input, spaced as the judge would. Null if the judge would never give it. */
  asGiven(input: string): string | null {
    sendText(this.#native, input);
    const text = this.#native.asGiven(this.problem);
    // Blanks mean nothing in JSON, and between digits they do.
    const words = (all: string): string[] => all.match(/\w+|\S/g) ?? [];
    if (text === null || words(text).join() === words(input).join()) return text;
    // The engine may list the same things in an order of its own.
    return words(text).sort().join() === words(input).sort().join() ? input : null;
  }

  /** The first legal input smaller than `input` among its cuts from `first` on; null after the last. */
  cut(input: string, first: number): Cut | null {
    sendText(this.#native, input);
    return this.#native.nextCut(this.problem, first);
  }

  /**
   * The mistakes that give this wrong output, spelled as a recording takes them. Of several, only
   * those are kept that best match what the same program printed for `others`.
   */
  suspects(input: string, output: string, others: Observation[] = []): string[] {
    const { expected, fault } = this.verdict(input, output);
    if (!fault) return [];
    const [native, { problem }] = [this.#native, this];
    sendText(native, input);
    const scored = native.suspects(problem, output, expected).map(({ name, form }) => {
      const differing = others.filter((other) => {
        sendText(native, other.input);
        return !native.wouldPrint(problem, name, form, other.output);
      });
      return { name, form, misses: differing.length };
    });
    const least = Math.min(...scored.map(({ misses }) => misses), TOLERANCE * others.length);
    return scored
      .filter(({ misses }) => misses <= least)
      .filter(({ name }, at, kept) => kept.findIndex((first) => first.name === name) === at)
      .map(({ name, form }) => (form > 0n ? `${name}:${form}` : name));
  }
}
