// What a student hands in: an id and typed answers, as a code that survives a messenger.

import * as v from 'valibot';
import { type Homework, LONGEST_NAME, MOST_EXERCISES, printOf, studentOf } from './homework.ts';
import { packed } from './link.ts';
import { unpacked } from './stored.ts';

const VERSION = 1;
export const LONGEST_ANSWER = 200;
const MOST_IN_LIST = 64;

/** By exercise, step and box. */
export type Answers = string[][][];

export interface HandIn {
  id: string;
  answers: Answers;
}

/** A text that may hold codes, and what to call it. */
export interface Source {
  name: string;
  text: string;
}

export interface Refusal {
  why: 'none' | 'damaged' | 'newer' | 'foreign' | 'repeated' | 'replaced';
  source: string;
  line: number;
  /** The id, or for a code that cannot be read whatever stands before it. */
  who: string;
}

const boxes = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(LONGEST_ANSWER))),
  v.maxLength(MOST_IN_LIST),
);
export const answersSchema = v.pipe(
  v.array(v.pipe(v.array(boxes), v.maxLength(MOST_IN_LIST))),
  v.maxLength(MOST_EXERCISES),
);

const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    homework: v.number(),
    id: v.pipe(
      v.string(),
      v.maxLength(LONGEST_NAME),
      v.check((id) => studentOf(id) !== ''),
    ),
    answers: answersSchema,
  }),
);

/** Messengers take `_` for italics, so `+` stands for it. */
export async function handInCode(homework: Homework, { id, answers }: HandIn): Promise<string> {
  const body = await packed(JSON.stringify({ homework: printOf(homework), id, answers }));
  return `${id}: PL${VERSION}[${body.replaceAll('_', '+')}]`;
}

/** A line may have been broken anywhere, and quoted with `>`. */
const OPENING = /P[\s>]*L[\s>]*(\d+)[\s>]*\[/g;

async function opened(
  version: number,
  rest: string,
): Promise<v.InferOutput<typeof schema> | 'damaged' | 'newer'> {
  if (version > VERSION) return 'newer';
  const body = rest.split(']', 1)[0].replace(/[^A-Za-z\d+-]/g, '');
  const result = v.safeParse(schema, await unpacked(body.replaceAll('+', '_')).catch(() => ''));
  return result.success ? result.output : 'damaged';
}

/** One hand-in for each student: of several, the last. Every other code is accounted for. */
export async function readHandIns(
  homework: Homework,
  sources: Source[],
): Promise<{ handIns: HandIn[]; refusals: Refusal[] }> {
  const kept = new Map<string, { handIn: HandIn; place: Omit<Refusal, 'why'> }>();
  const refusals: Refusal[] = [];
  for (const { name: source, text } of sources) {
    const openings = [...text.matchAll(OPENING)];
    if (openings.length === 0) refusals.push({ why: 'none', source, line: 0, who: '' });
    let line = 1;
    for (const [at, { 0: opening, 1: version, index }] of openings.entries()) {
      const before = text.slice(openings[at - 1]?.index, index).split('\n');
      line += before.length - 1;
      const rest = text.slice(index + opening.length, openings[at + 1]?.index);
      const read = await opened(Number(version), rest);
      if (typeof read === 'string') {
        const who = before[before.length - 1].slice(-LONGEST_NAME).trim().replace(/:$/, '');
        refusals.push({ why: read, source, line, who });
        continue;
      }
      const [{ id, answers }, place] = [read, { source, line, who: read.id }];
      if (read.homework !== printOf(homework)) {
        refusals.push({ why: 'foreign', ...place });
        continue;
      }
      const earlier = kept.get(studentOf(id));
      const isSame = JSON.stringify(earlier?.handIn.answers) === JSON.stringify(answers);
      if (earlier) refusals.push({ why: isSame ? 'repeated' : 'replaced', ...earlier.place });
      kept.set(studentOf(id), { handIn: { id, answers }, place });
    }
  }
  return { handIns: [...kept.values()].map(({ handIn }) => handIn), refusals };
}
