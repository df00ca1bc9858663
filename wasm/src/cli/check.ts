import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { type Program, type Progress, check as runCheck } from '../check/check.ts';
import { findingWords, progressText, verdictText } from '../messages/findings.ts';
import { mistakeText } from '../messages/mistakes.ts';
import { type Tongue, tongueOfFile } from '../programs/languages.ts';
import { checkFolder, isFolder } from './check-folder.ts';
import { type Checked, findingsOf } from './checked.ts';
import { type Command, type Context, InputError, UsageError } from './command.ts';
import { print } from './output.ts';
import { programOf } from './program.ts';
import {
  block,
  limitMsIn,
  linkTo,
  numberIn,
  openSource,
  siteIn,
  watchOptions,
} from './watching.ts';

const options = { seed: { type: 'string' }, count: { type: 'string' }, ...watchOptions } as const;

/** How much of the end of standard error is kept, to say why a command crashed. */
const ERROR_CHARACTERS = 600;

function commandProgram(command: string[], { words }: Context): Program {
  const program = programOf(command, {
    missing: () => new InputError(words.cannotRun(command[0], 'ENOENT')),
  });
  return async (input, limits) => {
    const ran = await program(input, limits);
    const error = [ran.error, ran.notes?.slice(-ERROR_CHARACTERS).trim()]
      .filter(Boolean)
      .join('\n');
    return { ...ran, error };
  };
}

/** A command may be in any language, so it gets a wide allowance. */
const allowanceFor = (command: string): Tongue =>
  /^(python|pypy)/.test(basename(command)) ? 'python' : 'javascript';

function* linesOf(checked: Checked, { language, words }: Context): Iterable<string> {
  const { report, link } = checked;
  const text = findingWords[language];
  yield verdictText(report, language);
  yield* findingsOf(checked, language).flatMap((sentence) => sentence.split(/\r?\n/));
  if (report.verdict === 'passed') yield words.slowest(report.slowest);
  for (const part of ['input', 'expected', 'actual'] as const) {
    if (report[part] !== null) yield* block(text[part], report[part]);
  }
  for (const name of report.mistakes) {
    const { title, explanation } = mistakeText(name, language);
    yield* ['', `${text.consistent}: ${title}`, explanation];
  }
  if (link) yield* ['', `${words.link}: ${link}`];
}

/** On a terminal one line is rewritten; a log gets a line every few seconds. */
function progressWriter({ language }: Context): (progress: Progress) => void {
  let toldAt = Date.now();
  const { isTTY } = process.stderr;
  return (progress) => {
    if (Date.now() - toldAt < (isTTY ? 80 : 3000)) return;
    toldAt = Date.now();
    const text = progressText(progress, language);
    process.stderr.write(isTTY ? `\r${text}\x1b[K` : `${text}\n`);
  };
}

export const check: Command<typeof options> = {
  options,
  mostArguments: Number.POSITIVE_INFINITY,
  async run([key, ...command], values, context) {
    const { engine, words } = context;
    if (key === undefined) throw new UsageError(words.noProblem);
    const [problem, site] = [engine.problem(key), siteIn(values, context)];
    if (command.length === 0) throw new UsageError(words.noProgram);
    const seed = numberIn(values.seed, 'seed', [/^\d+$/, 2 ** 32 - 1], context);
    const count = numberIn(values.count, 'count', [/^0*[1-9]\d*$/, 1e7], context);
    const checked = async (given: string[], isFile: boolean): Promise<Checked> => {
      const source = isFile ? await openSource(given[0], problem, values, context) : undefined;
      const report = await runCheck(
        engine.tester(key),
        source?.program ?? commandProgram(given, context),
        {
          ...{ seed, count, abreast: Math.min(availableParallelism(), 4) },
          limitMs: source?.limitMs ?? limitMsIn(values, problem, allowanceFor(given[0]), context),
          progress: progressWriter(context),
        },
      );
      const { input, forms } = report;
      const watched = input === null ? undefined : await source?.watch(input);
      if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
      const linked = (fields?: object): string | null =>
        fields && input !== null ? linkTo(site, problem.name, fields, context) : null;
      const link = linked(watched?.fields) ?? linked({ input, mistake: forms[0] });
      return { report, link, step: watched?.fault ?? null };
    };

    const path = command.length === 1 && !context.hasCommand ? command[0] : '';
    if (isFolder(path)) {
      if (values.json) throw new UsageError(words.unknownOption('--json'));
      // A bad limit is the user's fault, and not each student's.
      limitMsIn(values, problem, 'python', context);
      return checkFolder(path, (file) => checked([file], true), context);
    }
    const { report, step, link } = await checked(command, tongueOfFile(path) !== undefined);
    const fault = report.fault && {
      ...report.fault,
      source: step?.line || report.fault.line || null,
    };
    process.exitCode = report.verdict === 'passed' ? 0 : 1;
    await print(
      values.json
        ? [JSON.stringify({ ...report, fault, step, link })]
        : linesOf({ report, step, link }, context),
    );
  },
};
