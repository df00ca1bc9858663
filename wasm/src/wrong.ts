import { keyword, type Result, unwrap, type WrongRun } from './native.ts';
import type { Wrong } from './recording.ts';

export interface MistakeOption {
  /** Records a well-known wrong solution instead: its name, and after a colon its form or INF. */
  mistake?: string;
}

/** Runs the mistake that a text such as `small-infinity:100000` names. */
export function wrongParts(
  spelled: string,
  run: (name: string, form: bigint) => Result<WrongRun>,
): Pick<WrongRun, 'trace' | 'algorithm' | 'meals'> & { mistake: Wrong } {
  const [, name, form = '0'] = /^(.*?)(?::(\d{1,18}))?$/s.exec(keyword(spelled)) as string[];
  const { trace, algorithm, meals, ...wrong } = unwrap(run(name, BigInt(form)));
  return { trace, algorithm, meals, mistake: { name, ...wrong } };
}
