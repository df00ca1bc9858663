// One student's exercise, as steps of boxes. It uses no DOM.

import type { Language } from '../../../wasm/src/web.ts';
import { type Homework, seedFor } from '../../document/homework.ts';
import type { Recipe } from '../../document/recipe.ts';
import type { Model } from '../../marking/rule.ts';
import type { Exercise, Table } from '../../modes/page-mode.ts';
import { Story } from '../../modes/story.ts';
import type { Outcome } from '../../player/session.ts';

export interface Step {
  title: string;
  labels: string[];
  /** The engine's answers. */
  key: string[];
  table: Table;
}

export interface Paper extends Exercise {
  story: Story;
  model: Model;
  /** Where the run starts, if that is shown. */
  given?: Step;
  steps: Step[];
}

export type Dealer = (order: { recipe: Recipe; seeds: number[] }) => Promise<Outcome[]>;

function stepsOf(table: Table): Step[] {
  const { caption = '', rows, isOneStep } = table;
  const [corner, ...head] = table.head;
  if (!isOneStep)
    return rows.map(([heading, ...key]) => ({
      title: caption
        ? `${caption}: ${heading}`
        : /^\d/.test(heading)
          ? `${corner} ${heading}`.trim()
          : heading,
      labels: head,
      key,
      table,
    }));
  const labels = rows.flatMap(([from]) => head.map((to) => `${from}→${to}`));
  return [{ title: caption, labels, key: rows.flatMap((row) => row.slice(1)), table }];
}

/** By student, and then by exercise. */
export async function papersFor(
  homework: Homework,
  ids: string[],
  language: Language,
  deal: Dealer,
): Promise<Paper[][]> {
  const papers = ids.map((): Paper[] => []);
  for (const [at, recipe] of homework.exercises.entries()) {
    const outcomes = await deal({ recipe, seeds: ids.map((id) => seedFor(homework, id, at)) });
    for (const [student, outcome] of outcomes.entries()) {
      const story = new Story(outcome, language);
      // Every kind that a homework may name fits a sheet, and has a model.
      const exercise = story.mode.exercise(story.at(0), recipe) as Exercise & { model: Model };
      const steps = exercise.tables.flatMap(stepsOf);
      const given = exercise.tables[0].startsGiven ? steps.shift() : undefined;
      papers[student].push({ ...exercise, story, given, steps });
    }
  }
  return papers;
}

/** What was typed, in exactly the paper's boxes. */
export const fitted = ({ steps }: Paper, typed: string[][] = []): string[][] =>
  steps.map(({ labels }, step) => labels.map((_, box) => typed[step]?.[box] ?? ''));
