import { availableParallelism } from 'node:os';
import { gzipSync } from 'node:zlib';
import { type Progress, type Report, check as runCheck } from '../check/check.ts';
import { findingText, findingWords, progressText } from '../messages/findings.ts';
import { mistakeText } from '../messages/mistakes.ts';
import { type Command, type Context, UsageError } from './command.ts';
import { print } from './output.ts';
import { programOf } from './program.ts';

const options = {
  seed: { type: 'string' },
  count: { type: 'string' },
  'time-limit': { type: 'string' },
  site: { type: 'string' },
  json: { type: 'boolean' },
} as const;

const MOST_LINES = 40;
const LONGEST_LINK = 30_000;

/** A document of format 1, as the page writes it. Null where it would be too long to click. */
function linkTo(
  site: URL,
  problem: string,
  { input, forms }: Report,
  { language }: Context,
): string | null {
  const document = {
    pathlight: 1,
    mode: 'problem',
    format: problem,
    input,
    mistake: forms[0],
    language,
  };
  const link = `${site.href.split('#')[0]}#d=${gzipSync(JSON.stringify(document)).toString('base64url')}`;
  return input === null || link.length > LONGEST_LINK ? null : link;
}

function* block(title: string, text: string): Iterable<string> {
  const lines = text.trimEnd().split(/\r?\n/);
  yield* ['', `${title}:`];
  for (const line of lines.slice(0, MOST_LINES))
    yield line.length > 400 ? `${line.slice(0, 400)}…` : line;
  if (lines.length > MOST_LINES) yield '… (--json)';
}

function* linesOf(
  report: Report,
  link: string | null,
  { language, words }: Context,
): Iterable<string> {
  const text = findingWords[language];
  yield text.verdicts[report.verdict];
  yield* findingText(report, language).flatMap((sentence) => sentence.split(/\r?\n/));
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
    const tester = engine.tester(key);
    if (command.length === 0) throw new UsageError(words.noProgram);
    const number = (
      name: 'seed' | 'count' | 'time-limit',
      shape: RegExp,
      most: number,
    ): number | undefined => {
      const given = values[name];
      if (given === undefined) return undefined;
      if (shape.test(given) && Number(given) <= most) return Number(given);
      throw new UsageError(words.badNumber(name, most));
    };
    const site = values.site ?? new URL('site/index.html', import.meta.url).href;
    if (!/^(https?|file):/.test(site) || !URL.canParse(site)) throw new UsageError(words.badSite);

    const report = await runCheck(tester, programOf(command, words), {
      seed: number('seed', /^\d+$/, 2 ** 32 - 1),
      count: number('count', /^0*[1-9]\d*$/, 1e7),
      limitMs: 1000 * (number('time-limit', /^(?=.*[1-9])\d*\.?\d+$/, 3600) ?? 5),
      abreast: Math.min(availableParallelism(), 4),
      progress: progressWriter(context),
    });
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
    const link = linkTo(new URL(site), tester.problem, report, context);
    process.exitCode = report.verdict === 'passed' ? 0 : 1;
    await print(
      values.json ? [JSON.stringify({ ...report, link })] : linesOf(report, link, context),
    );
  },
};
