// Joins the checker to the page's worker and documents.

import { type RemoteTester, sourcePrint } from '../../../wasm/src/web.ts';
import type { Attempt, Desk, Finding } from '../../check/attempts.ts';
import { Checker } from '../../check/checker.ts';
import { chosenProblem, problemDoc } from '../../modes/documents.ts';
import { notePassed } from '../../offline/practice.ts';
import { orThrow } from '../../player/latest.ts';
import { UNTOUCHED } from '../../player/session.ts';
import { engine } from '../engine/client.ts';
import type { Workspace } from '../work/workspace.ts';

export function checkerFor(workspace: Workspace): Checker {
  const meansFor: Checker['meansFor'] = (problem) => {
    const call =
      (method: keyof RemoteTester | 'asGiven') =>
      async (...values: unknown[]): Promise<never> =>
        orThrow(await engine.ask('tester', { problem, method, values })).result as never;
    return {
      tester: {
        ...{ test: call('test'), verdict: call('verdict'), cut: call('cut') },
        ...{ suspects: call('suspects'), asGiven: call('asGiven') },
      },
      watch: async (request) => orThrow(await engine.ask('watch', request)),
      page: { language: workspace.language, site: location.href.replace(/[?#].*/s, '') },
    };
  };
  return new Checker(meansFor, () => workspace.changed(), notePassed);
}

export function deskOf(
  { session: { doc }, codes, checking }: Workspace,
  problem = chosenProblem(doc),
): Desk {
  return { problem, code: codes.of(problem), input: doc.input, printed: checking.printed };
}

/** The student's code, if the run on show is a recording of just that. */
export function codeOnShow(workspace: Workspace): string {
  const [{ code }, { shown, isOld }] = [deskOf(workspace), workspace.session];
  return !isOld && shown?.recording.own?.source === sourcePrint(code) ? code : '';
}

/** Puts an input into the player, with the program's run on it or else with a mistake's. */
export function play(
  { session }: Workspace,
  input: string,
  { watched }: Finding,
  mistake = '',
): Promise<unknown> {
  const { doc, work } = session;
  const isSame = input.replace(/\s+/g, ' ').trim() === doc.input.replace(/\s+/g, ' ').trim();
  const { run, step } = !mistake && watched?.run ? watched : { run: undefined, step: 0 };
  const plain = isSame ? doc : problemDoc(chosenProblem(doc), input);
  return session.open(
    { ...plain, mistake, run, program: undefined },
    { step, work: isSame ? work : UNTOUCHED },
  );
}

/** A failing input takes the place of an example, and never of the student's own. */
export async function attemptAndShow(
  workspace: Workspace,
  checker: Checker,
  attempt: Attempt,
): Promise<void> {
  const finding = await checker.start(attempt);
  const { session } = workspace;
  // By then the student may have turned to another problem.
  if (!finding || chosenProblem(session.doc) !== attempt.problem) return;
  const { watched } = finding;
  if (watched && attempt.way === 'run') await play(workspace, attempt.input, finding);
  else if (watched && session.work === UNTOUCHED) await play(workspace, watched.input, finding);
  document.getElementById('check-result')?.scrollIntoView({ block: 'nearest' });
}
