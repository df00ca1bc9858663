import { scopeOf } from '../graph/algorithms.ts';
import type { Command } from './command.ts';
import { readInput } from './input.ts';
import { print } from './output.ts';
import { loadOptions, readingFlags } from './reading.ts';
import { jsonLines, plainLines, type Report } from './report.ts';

const options = {
  algorithm: { type: 'string' },
  source: { type: 'string' },
  target: { type: 'string' },
  scenarios: { type: 'string' },
  json: { type: 'boolean' },
  ...readingFlags,
} as const;

export const solve: Command<typeof options> = {
  options,
  mostArguments: 1,
  async run([file], flags, context) {
    const { engine } = context;
    const { algorithm, source, scenarios, json } = flags;
    const text = await readInput(file, context, flags.encoding);
    const reading = await loadOptions(flags, context);
    if (scenarios !== undefined) {
      const lengths = engine.solveScenarios(text, await readInput(scenarios, context), reading);
      return print(json ? [JSON.stringify(lengths)] : lengths);
    }

    const graph = await engine.load(text, reading);
    const target = flags.target ?? graph.target ?? undefined;
    const run = graph.solve({ algorithm, source, target });
    const wholeMatrix =
      scopeOf(run.algorithm) === 'pairs' && source === undefined && target === undefined;
    const report: Report = { graph, run, wholeMatrix };
    if (target !== undefined) {
      report.target = { label: target, distance: run.distance(target), path: run.path(target) };
    }
    await print((json ? jsonLines : plainLines)(report, context));
  },
};
