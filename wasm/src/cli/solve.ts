import type { Command } from './command.ts';
import { readInput } from './input.ts';
import { print } from './output.ts';
import { jsonLines, plainLines, type Report } from './report.ts';

const options = {
  algorithm: { type: 'string' },
  source: { type: 'string' },
  target: { type: 'string' },
  undirected: { type: 'boolean' },
  format: { type: 'string' },
  json: { type: 'boolean' },
} as const;

export const solve: Command<typeof options> = {
  options,
  mostArguments: 1,
  async run([file], { algorithm, source, target, undirected, format, json }, context) {
    const directed = undirected ? false : undefined;
    const graph = await context.engine.load(await readInput(file, context), { format, directed });
    const run = graph.solve({ algorithm, source });
    const wholeMatrix =
      run.algorithm === 'floyd-warshall' && source === undefined && target === undefined;
    const report: Report = { graph, run, wholeMatrix };
    if (target !== undefined)
      report.target = { label: target, distance: run.distance(target), path: run.path(target) };
    await print((json ? jsonLines : plainLines)(report, context));
  },
};
