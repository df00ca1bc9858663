// What a browser keeps of homework: the teacher's links, and each student's answers so far.

import * as v from 'valibot';
import { type Answers, answersSchema } from '../../document/hand-in.ts';
import { type Homework, printOf, studentOf } from '../../document/homework.ts';

const stored = v.pipe(v.string(), v.parseJson(), answersSchema);

const sentSchema = v.pipe(v.string(), v.parseJson(), v.array(v.tuple([v.string(), v.string()])));
const MOST_SENT = 50;

export class Notebook {
  /** What storage has refused. It lasts as long as the tab. */
  readonly #unsaved = new Map<string, string>();

  /** A function, since merely naming the storage throws in a sandbox. */
  constructor(readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>) {}

  get isUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  read(key: string): string {
    try {
      return this.#unsaved.get(key) ?? this.storage().getItem(`pathlight.homework.${key}`) ?? '';
    } catch {
      return '';
    }
  }

  write(key: string, value: string): void {
    try {
      this.storage().setItem(`pathlight.homework.${key}`, value);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, value);
    }
  }

  /** The homework whose link has been copied, the latest first. */
  get sent(): [link: string, title: string][] {
    const result = v.safeParse(sentSchema, this.read('sent'));
    return result.success ? result.output : [];
  }

  send(link: string, title: string): void {
    const others = this.sent.filter(([other]) => other !== link);
    this.write('sent', JSON.stringify([[link, title], ...others].slice(0, MOST_SENT)));
  }

  answers(homework: Homework, id: string): Answers {
    const result = v.safeParse(stored, this.read(keyOf(homework, id)));
    return result.success ? result.output : [];
  }

  /** Changes one box of what is stored now, so that another tab's answers stay. */
  answer(homework: Homework, id: string, [exercise, step, box]: number[], text: string): void {
    const answers = this.answers(homework, id);
    while (answers.length <= exercise) answers.push([]);
    while (answers[exercise].length <= step) answers[exercise].push([]);
    while (answers[exercise][step].length < box) answers[exercise][step].push('');
    answers[exercise][step][box] = text;
    this.write(keyOf(homework, id), JSON.stringify(answers));
  }
}

const keyOf = (homework: Homework, id: string): string => `${printOf(homework)}.${studentOf(id)}`;

export const notebook = new Notebook(() => localStorage);
