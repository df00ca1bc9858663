// The addresses that open the workbench.

import { listedProblems, readJavaRuns } from '../../../wasm/src/web.ts';
import type { Checker } from '../../check/checker.ts';
import type { Stored } from '../../document/link.ts';
import { unpacked } from '../../document/stored.ts';
import { problemDoc } from '../../modes/documents.ts';
import { failure, orThrow } from '../../player/latest.ts';
import type { Workspace } from '../work/workspace.ts';
import { deskOf } from './desk.ts';

/** What follows `#check=`: `NAME`, or `NAME&ko`. It opens a judge problem, ready for the visitor's code. */
export function problemLink(workspace: Workspace, wanted: string): Stored {
  const [key, spoken] = wanted.split('&');
  const { name, example } = orThrow(
    listedProblems().find(({ name, number }) => key !== '' && [name, number].includes(key)) ??
      failure('document-damaged'),
  );
  workspace.checking.isOpen = true;
  return {
    doc: problemDoc(name, example),
    step: 0,
    language: spoken === 'ko' || spoken === 'en' ? spoken : workspace.language,
  };
}

/** What follows `#ran=`, as Check.java prints it. */
export async function javaLink(
  workspace: Workspace,
  checker: Checker,
  packed: string,
): Promise<Stored> {
  const text = await unpacked(packed);
  const isNewer = Number.parseInt(text, 10) > 1;
  const java = orThrow(
    readJavaRuns(text) ?? failure(isNewer ? 'document-newer' : 'document-damaged'),
  );
  const finding = await checker.start({ ...deskOf(workspace, java.problem), way: 'ran', java });
  const { input, run, step } = orThrow(finding?.watched ?? failure('document-damaged'));
  Object.assign(workspace.checking, { isOpen: true, hasCode: true });
  const recorded = run ? { run, program: java.code || undefined } : {};
  return {
    doc: { ...problemDoc(java.problem, input), ...recorded },
    step,
    language: java.language,
  };
}
