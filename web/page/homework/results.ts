// A class's marks, worked out from ids and typed answers alone. It uses no DOM.

import { type Language, quoted, spreadsheetCell } from '../../../wasm/src/web.ts';
import { type Refusal, readHandIns, type Source } from '../../document/hand-in.ts';
import type { Homework } from '../../document/homework.ts';
import { homeworkText } from '../../locales/homework.ts';
import { mark } from '../../marking/mark.ts';
import type { Fault } from '../../marking/rule.ts';
import { type Dealer, fitted, type Paper, papersFor } from './paper.ts';

export interface Work {
  paper: Paper;
  written: string[][];
  faults: Fault[][];
  marks: number;
  /** -1 where no step is wrong. */
  firstWrong: number;
}

export interface Student {
  id: string;
  works: Work[];
  marks: number;
  most: number;
}

export interface Results {
  homework: Homework;
  students: Student[];
  refusals: Refusal[];
}

function workOf(paper: Paper, typed?: string[][]): Work {
  const written = fitted(paper, typed);
  const faults = mark(paper.model, written);
  const marks = faults.filter(({ length }) => length === 0).length;
  return {
    paper,
    written,
    faults,
    marks,
    firstWrong: faults.findIndex(({ length }) => length > 0),
  };
}

export async function resultsOf(
  homework: Homework,
  sources: Source[],
  language: Language,
  deal: Dealer,
): Promise<Results> {
  const { handIns, refusals } = await readHandIns(homework, sources);
  handIns.sort((a, b) => a.id.localeCompare(b.id, language, { numeric: true }));
  const papers = await papersFor(
    homework,
    handIns.map(({ id }) => id),
    language,
    deal,
  );
  const students = handIns.map(({ id, answers }, student) => {
    const works = papers[student].map((paper, at) => workOf(paper, answers[at]));
    const marks = works.reduce((sum, work) => sum + work.marks, 0);
    return { id, works, marks, most: works.flatMap(({ faults }) => faults).length };
  });
  return { homework, students, refusals };
}

/** How many students made each kind of error in each exercise, the commonest first. */
export function commonErrors({
  homework,
  students,
}: Results): { exercise: number; kind: Fault['kind']; count: number }[] {
  const errors = homework.exercises.flatMap((_, exercise) => {
    const kinds = students.flatMap(({ works }) => [
      ...new Set(works[exercise].faults.flatMap((step) => step[0]?.kind ?? [])),
    ]);
    return [...new Set(kinds)].map((kind) => ({
      exercise,
      kind,
      count: kinds.filter((one) => one === kind).length,
    }));
  });
  return errors.sort((a, b) => b.count - a.count);
}

/** A spreadsheet would make a number or a date of an id such as 007, 1e5 or 3-12. */
const idCell = (id: string): string =>
  /^[\d\s+\-.,/:e%]+$/i.test(id) && !/^[1-9]\d{0,10}$/.test(id)
    ? quoted(`'${id}`)
    : spreadsheetCell(id.trim());

export function csvOf({ homework, students }: Results, language: Language): string {
  const text = homeworkText[language];
  const columns = homework.exercises.flatMap((one, at) => {
    const name = `${at + 1}. ${text.kind(one.kind)}`;
    return [name, `${name}: ${text.firstWrong}`];
  });
  const rows = students.map(({ id, works, marks, most }) => [
    idCell(id),
    marks,
    most,
    ...works.flatMap((work) => [work.marks, work.firstWrong + 1 || '']),
  ]);
  const head = [text.student, text.total, text.outOf, ...columns].map(quoted);
  // Without the mark, Excel reads Korean names in another encoding.
  return `\uFEFF${[head, ...rows].map((row) => `${row.join()}\r\n`).join('')}`;
}
