// Checks a class's programs one after another, and prints a line of CSV for each.

import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { spreadsheetCell } from '../graph/export.ts';
import { verdictText } from '../messages/findings.ts';
import { tongueOfFile } from '../programs/languages.ts';
import { type Checked, findingsOf } from './checked.ts';
import { type Context, InputError } from './command.ts';
import { print, visible } from './output.ts';
import { endGroups } from './program.ts';

const COLUMNS = ['file', 'verdict', 'tests', 'line', 'mistakes', 'finding', 'link'];

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** A link to a folder is not followed, since it may lead in a circle. */
function programsIn(folder: string, below = ''): string[] {
  return readdirSync(join(folder, below), { withFileTypes: true }).flatMap((entry) => {
    const path = below + entry.name;
    if (entry.isDirectory()) return programsIn(folder, `${path}/`);
    return tongueOfFile(path) && (entry.isFile() || entry.isSymbolicLink()) ? [path] : [];
  });
}

function cellsOf(checked: Checked, { language }: Context): string[] {
  const { report, step, link } = checked;
  const finding = new Set([verdictText(report, language), ...findingsOf(checked, language)]);
  return [
    report.verdict,
    String(report.tests),
    String(step?.line || report.fault?.line || ''),
    report.mistakes.join(' '),
    [...finding].join(' · ').replace(/\s+/g, ' '),
    link ?? '',
  ];
}

export async function checkFolder(
  folder: string,
  checkFile: (file: string) => Promise<Checked>,
  context: Context,
): Promise<void> {
  const files = programsIn(folder).sort();
  if (files.length === 0) throw new InputError(context.words.noPrograms(folder));
  await print([COLUMNS.join()]);
  for (const [at, file] of files.entries()) {
    process.stderr.write(`[${at + 1}/${files.length}] ${visible(file)}\n`);
    const cells = await checkFile(join(folder, file)).then(
      (checked) => cellsOf(checked, context),
      (error: Error) => ['unchecked', '', '', '', error.message, ''],
    );
    // Or a JVM would stay for each student.
    endGroups();
    if (cells[0] !== 'passed') process.exitCode = 1;
    await print([[file, ...cells].map((cell) => cell && spreadsheetCell(cell)).join()]);
  }
}
