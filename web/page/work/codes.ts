import { Bursts, isEdit } from '../../document/typing.ts';
import { newWork } from '../../player/session.ts';
import { Keeper, previewOf } from './keeper.ts';
import { type Draft, type Library, LONGEST_KEPT } from './library.ts';

export interface Code {
  problem: string;
  text: string;
  work: string;
}

export function codeDraft({ problem, text, work }: Code): Draft | null {
  if (text.trim() === '' || text.length > LONGEST_KEPT) return null;
  return { work, kind: 'code', problem, preview: previewOf(text), text };
}

/** The student's program for each problem. It enters a document only when that is shared with it. */
export class Codes {
  readonly #open = new Map<string, Code & { keeper: Keeper }>();
  readonly #bursts = new Bursts();

  constructor(
    readonly library: Library,
    readonly changed: (code: Code) => void,
  ) {}

  get all(): Code[] {
    return Array.from(this.#open.values(), ({ problem, text, work }) => ({ problem, text, work }));
  }

  of(problem: string): string {
    return this.#open.get(problem)?.text ?? '';
  }

  /** Puts a program in its box, and keeps nothing until it is changed. */
  restore(code: Code): void {
    this.#open.set(code.problem, { ...code, keeper: new Keeper(this.library, codeDraft(code), 0) });
  }

  open(code: Code, turn: object = {}): void {
    const keeper = this.#open.get(code.problem)?.keeper ?? new Keeper(this.library, null, 0);
    this.#open.set(code.problem, { ...code, keeper });
    keeper.keep(codeDraft(code), turn);
    this.changed(code);
  }

  write(problem: string, text: string): void {
    const { text: before = '', work = '' } = this.#open.get(problem) ?? {};
    const code = { problem, text, work: isEdit(before, text, false) ? work : newWork() };
    this.open(code, this.#bursts.gestureOf(before, text));
  }

  close(work: string): void {
    for (const code of this.all) if (code.work === work) this.#open.delete(code.problem);
  }
}
