import { describe, exportGraph } from '../index.ts';
import { type Command, UsageError } from './command.ts';
import { readInput } from './input.ts';
import { print, visible } from './output.ts';
import { loadOptions, readingFlags } from './reading.ts';

export const convert: Command<typeof readingFlags> = {
  options: readingFlags,
  mostArguments: 2,
  async run([format, file], flags, context) {
    const { engine, words, language } = context;
    if (format === undefined) throw new UsageError(words.noExport);
    const text = await readInput(file, context, flags.encoding);
    const graph = await engine.load(text, await loadOptions(flags, context));
    const lines = exportGraph(graph.shape(), format).split('\n').slice(0, -1);
    // Standard output holds only the graph, so that it can be saved.
    for (const note of graph.notes)
      console.error(visible(`${words.note}: ${describe(note, language)}`));
    await print(lines);
  },
};
