// What `check` and `trace` share: reading a solution, watching it, and the link to its run.

import { gzipSync } from 'node:zlib';
import type { Program, Ran } from '../check/check.ts';
import type { Problem } from '../problems/problem.ts';
import { limitMsFor, type Tongue, tongueOfFile } from '../programs/languages.ts';
import { helperInputs, observeAll } from '../programs/solution.ts';
import { sourcePrint } from '../watch/own-run.ts';
import { type Watched, watch } from '../watch/watch.ts';
import { type Context, UsageError, type Values } from './command.ts';
import { readSource } from './input.ts';
import { programFor } from './tools.ts';

export const watchOptions = {
  'time-limit': { type: 'string' },
  site: { type: 'string' },
  'with-code': { type: 'boolean' },
  json: { type: 'boolean' },
} as const;

type Given = Values<typeof watchOptions>;

const MOST_LINES = 40;
const LONGEST_LINK = 30_000;

export function numberIn(
  given: string | undefined,
  name: string,
  [shape, most]: [RegExp, number],
  { words }: Context,
): number | undefined {
  if (given === undefined) return undefined;
  if (shape.test(given) && Number(given) <= most) return Number(given);
  throw new UsageError(words.badNumber(name, most));
}

export function limitMsIn(
  values: Given,
  { seconds }: Problem,
  tongue: Tongue,
  context: Context,
): number {
  const given = numberIn(
    values['time-limit'],
    'time-limit',
    [/^(?=.*[1-9])\d*\.?\d+$/, 3600],
    context,
  );
  return given === undefined ? limitMsFor(seconds, tongue) : 1000 * given;
}

export function siteIn(values: Given, { words }: Context): string {
  const site = values.site ?? new URL('site/index.html', import.meta.url).href;
  if (!/^(https?|file):/.test(site) || !URL.canParse(site)) throw new UsageError(words.badSite);
  return new URL(site).href.split('#')[0];
}

/** A document of format 1, as the page writes it. Null where it would be too long to click. */
export function linkTo(
  site: string,
  problem: string,
  fields: object,
  { language }: Context,
): string | null {
  const document = { pathlight: 1, mode: 'problem', format: problem, ...fields, language };
  const link = `${site}#d=${gzipSync(JSON.stringify(document)).toString('base64url')}`;
  return link.length > LONGEST_LINK ? null : link;
}

export function* block(title: string, text: string): Iterable<string> {
  const lines = text.trimEnd().split(/\r?\n/);
  yield* ['', `${title}:`];
  for (const line of lines.slice(0, MOST_LINES))
    yield line.length > 400 ? `${line.slice(0, 400)}…` : line;
  if (lines.length > MOST_LINES) yield '… (--json)';
}

export interface SourceFile {
  program: Program;
  limitMs: number;
  /** `fields` are those of a document that plays the run. */
  watch(input: string): Promise<Watched & { ran: Ran; fields?: object }>;
}

export async function openSource(
  file: string,
  problem: Problem,
  values: Given,
  context: Context,
): Promise<SourceFile> {
  const { engine, words } = context;
  const tongue = tongueOfFile(file);
  if (!tongue) throw new UsageError(words.unknownTongue(file));
  const limitMs = limitMsIn(values, problem, tongue, context);
  const code = await readSource(file, context);
  const program = await programFor(tongue, { code, isFunction: problem.isFunction }, words);
  return {
    program,
    limitMs,
    async watch(input) {
      const helpers = await helperInputs(engine.tester(problem.name), problem.example);
      const runs = await observeAll(program, input, helpers, limitMs);
      const watched = watch(engine, { problem: problem.name, runs, source: sourcePrint(code) });
      const { run, step } = watched;
      const fields = { input, run, step, ...(values['with-code'] && { program: code }) };
      return { ...watched, ran: runs[0].ran, ...(run && { fields }) };
    },
  };
}
