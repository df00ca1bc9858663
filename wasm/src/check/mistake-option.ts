import { keyword } from '../native/native.ts';

export interface MistakeOption {
  /** Records a well-known wrong solution instead: its name, and after a colon its form or INF. */
  mistake?: string;
}

/** The two parts of a text such as `small-infinity:100000`. */
export function mistakeIn(spelled: string): { name: string; form: bigint } {
  const [, name, form = '0'] = /^(.*?)(?::(\d{1,18}))?$/s.exec(keyword(spelled)) as string[];
  return { name, form: BigInt(form) };
}
