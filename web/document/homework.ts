// A homework and its link. It holds only choices: each student's inputs follow from their id.

import * as v from 'valibot';
import { packed } from './link.ts';
import { type Asks, HOMEWORK_KINDS, KINDS, LEVELS, type Recipe } from './recipe.ts';
import { seedOf } from './seeded.ts';
import { refusal, unpacked } from './stored.ts';

/** It stands for the way in which inputs are chosen too. */
const VERSION = 1;
export const MOST_EXERCISES = 8;
export const LONGEST_NAME = 80;

export interface Homework {
  title: string;
  exercises: (Recipe & Asks)[];
}

const exercise = v.pipe(
  v.object({
    kind: v.picklist(HOMEWORK_KINDS),
    size: v.number(),
    level: v.picklist(LEVELS),
    predecessors: v.boolean(),
    queue: v.boolean(),
    brief: v.boolean(),
  }),
  v.check(({ kind, size }) => KINDS[kind].sizes.includes(size)),
);

const schema = v.object({
  homework: v.literal(VERSION),
  title: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  exercises: v.pipe(v.array(exercise), v.minLength(1), v.maxLength(MOST_EXERCISES)),
});

const newer = v.object({ homework: v.pipe(v.number(), v.gtValue(VERSION)) });

export async function homeworkFragment(homework: Homework): Promise<string> {
  return `#hw=${await packed(JSON.stringify({ homework: VERSION, ...homework }))}`;
}

/** From any text with the link in it. Throws `homework-damaged` or `homework-newer`. */
export async function readHomework(link: string): Promise<Homework> {
  const text = await unpacked(link.split('#hw=')[1] ?? '').catch(() => '');
  const { output } = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  const result = v.safeParse(schema, output);
  if (!result.success) throw refusal(v.is(newer, output) ? 'homework-newer' : 'homework-damaged');
  return { title: result.output.title, exercises: result.output.exercises };
}

/** Tells one homework from another. */
export const printOf = ({ title, exercises }: Homework): number =>
  seedOf(
    title,
    exercises.map((one) => [one.kind, one.size, one.level, one.predecessors, one.queue, one.brief]),
  );

/** Ids that differ only by case, blanks or Unicode form are one student. */
export const studentOf = (id: string): string =>
  id
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
    .replace(/[\s\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '')
    .normalize('NFKC');

export const seedFor = (homework: Homework, id: string, exercise: number): number =>
  seedOf(printOf(homework), studentOf(id), exercise);
