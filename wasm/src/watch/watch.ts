// From what a probed program has logged to its run on the picture, and its first wrong step.

import type { Ran } from '../check/check.ts';
import type { Engine } from '../engine.ts';
import type { Message } from '../messages/index.ts';
import { actsOf } from './acts.ts';
import { blamedLine, diagnose, habitsOf } from './diagnosis.ts';
import { shownKeeping } from './faults.ts';
import { walksOf } from './fitting.ts';
import { type Field, readLog } from './log.ts';
import { type Mapping, mappingsFor, placeIn } from './mapping.ts';
import { faultStep, fingerprint, type OwnRun } from './own-run.ts';
import { spoken } from './places.ts';
import { rulesOf } from './rules.ts';
import { searchesIn, takenOf } from './searches.ts';
import { keepingsIn } from './values.ts';
import type { Walk } from './walk.ts';

/** A program's run on one input. */
export interface Observed {
  input: string;
  ran: Ran;
}

export interface WatchRequest {
  problem: string;
  /** The run to show, and then any others that help to tell what the program's fields mean. */
  runs: Observed[];
  /** The program's `sourcePrint`. */
  source: number;
  /** The answer to an earlier `question`. */
  choice?: number;
}

export interface Watched {
  expected: string;
  /** What is wrong with the output, if the program has ended. */
  wrongOutput: Message | null;
  /** The judge would never give this input, so no step on it is called wrong. */
  isForeign: boolean;
  /** The places that it took from its queue, in order. */
  taken: string[];
  fault: (Message & { state: string }) | null;
  /** The run as a document stores it. Empty where it cannot be shown, for the reason given. */
  run: string;
  /** The step that shows the fault, or 0. */
  step: number;
  unshown?: 'no-queue' | 'no-mapping' | 'too-large';
  /** Where several mappings fit alike: one of the program's entries, and its place under each. */
  question?: { entry: Field[]; places: string[] };
}

const LONGEST_WATCHED = 20_000;
const LONGEST_OUTPUT = 200;

export function watch(engine: Engine, { problem, runs, source, choice }: WatchRequest): Watched {
  const [{ input, ran }] = runs;
  const tester = engine.tester(problem);
  const { expected, fault: wrong } = tester.verdict(input, ran.output);
  const wrongOutput = ran.failure ? null : wrong;
  const isForeign = tester.asGiven(input) === null;
  const isWrong =
    !isForeign && (wrongOutput !== null || (ran.failure ?? 'our-limit') !== 'our-limit');
  const blamed = isWrong && blamedLine(ran);
  const bare = {
    expected,
    wrongOutput,
    isForeign,
    taken: [],
    run: '',
    step: 0,
    fault: blamed ? { ...blamed, state: '' } : null,
  };
  if (input.length > LONGEST_WATCHED) return { ...bare, unshown: 'too-large' };
  const logs = runs.map((each) => readLog(each.ran.log ?? ''));
  const searches = searchesIn(logs);
  if (searches[0].length === 0) return { ...bare, unshown: 'no-queue' };
  const samples = runs.map((each, at) => ({
    rules: rulesOf(engine.recordRules(problem, each.input)),
    searches: searches[at],
  }));
  const [{ rules }, [log]] = [samples[0], logs];
  if (rules.spaces.length === 0)
    return { ...bare, unshown: rules.isPartial ? 'too-large' : 'no-mapping' };
  const walksBy = (mapping: Mapping): Walk[][] => samples.map((sample) => walksOf(sample, mapping));
  const mappings = mappingsFor(
    samples,
    (each) => keepingsIn(walksBy(each).flat(), each)[0]?.agreement ?? 0,
  );
  const mapping = mappings[choice ?? 0];
  if (!mapping) return { ...bare, unshown: 'no-mapping' };

  const all = walksBy(mapping);
  const [[walks], habits] = [all, habitsOf(all.flat(), logs, mapping)];
  const evidence = runs.map(({ ran }, at) => {
    return { rules: samples[at].rules, walks: all[at], log: logs[at], ran, expected, habits };
  });
  const isRight = ({ input, ran }: Observed): boolean =>
    !ran.failure && !tester.verdict(input, ran.output).fault;
  const isSure = mappings.length === 1 || choice !== undefined;
  const rightRuns = evidence.filter((_, at) => isRight(runs[at]));
  const found = isWrong && isSure ? diagnose(evidence[0], rightRuns) : undefined;
  const fault = found ? { code: found.code, line: found.line, values: found.values } : null;

  const keeping = shownKeeping(habits);
  const lastLine = log.events.findLast(({ verb }) => verb === 'out')?.line ?? 0;
  const run: OwnRun = {
    ...{ version: 1, input: fingerprint(input), source, table: keeping?.table ?? '' },
    ...{ hasValues: keeping !== undefined, acts: actsOf(walks, keeping, found, lastLine) },
    ...{ isCut: log.isCut || ran.failure !== undefined, fault },
    output: ran.output.slice(0, LONGEST_OUTPUT),
  };
  const placesOf = (entry: Field[]): string[] =>
    mappings.map((each: Mapping) => spoken(placeIn(entry, each, rules.spaces[0].places)));
  const [telling] = searches[0]
    .flat()
    .map(({ fields }) => ({ entry: fields, places: placesOf(fields) }))
    .sort((a, b) => new Set(b.places).size - new Set(a.places).size);
  return {
    ...{ expected, wrongOutput, isForeign, run: JSON.stringify(run), step: faultStep(run) },
    taken: walks.flatMap(({ visits }) => takenOf(visits).map(({ place }) => place)),
    fault: found && fault ? { ...fault, state: found.state } : bare.fault,
    ...(isSure ? {} : { question: telling }),
  };
}
