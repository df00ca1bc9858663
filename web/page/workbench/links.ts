// The addresses that open the workbench.

import { listedProblems, readJavaRuns } from '../../../wasm/src/web.ts';
import type { Checker } from '../../check/checker.ts';
import type { Stored } from '../../document/link.ts';
import { unpacked } from '../../document/stored.ts';
import { problemDoc } from '../../modes/documents.ts';
import { failure, orThrow } from '../../player/latest.ts';
import type { Workspace } from '../work/workspace.ts';
import { deskOf } from './desk.ts';
import { openBench } from './opening.ts';

/** What follows `#check=`: `NAME`, or `NAME&ko`. It opens a judge problem, as the visitor's own work. */
export function problemLink(workspace: Workspace, wanted: string): null {
  const [key, spoken] = wanted.split('&');
  const { name } = orThrow(
    listedProblems().find(({ name, number }) => key !== '' && [name, number].includes(key)) ??
      failure('document-damaged'),
  );
  if (spoken === 'ko' || spoken === 'en') workspace.set({ language: spoken });
  openBench(workspace, name);
  return null;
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
