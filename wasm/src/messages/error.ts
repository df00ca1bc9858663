import { type Code, en } from './en.ts';
import { type Message, sentenceIn } from './table.ts';

/** Bad input or a refused request. `message` is English; `describe(detail, 'ko')` gives Korean. */
export class PathlightError extends Error {
  override readonly name = 'PathlightError';
  readonly code: string;
  readonly line: number | undefined;
  readonly detail: Message;

  constructor(detail: Message) {
    super(sentenceIn(en, detail));
    this.code = detail.code;
    this.line = detail.line > 0 ? detail.line : undefined;
    this.detail = detail;
  }
}

/** An error that is about no one line. */
export function failure(code: Code, ...values: string[]): PathlightError {
  return new PathlightError({ code, line: 0, values });
}
