import { type Command, UsageError } from './command.ts';
import { readInput } from './input.ts';
import { print } from './output.ts';

export const judge: Command = {
  options: {},
  mostArguments: 2,
  async run([key, file], _values, context) {
    if (key === undefined) throw new UsageError(context.words.noProblem);
    // Looked up first, so that a mistyped name does not wait for standard input.
    const { name } = context.engine.problem(key);
    const output = context.engine.judge(name, await readInput(file, context));
    await print(output.split('\n').slice(0, -1));
  },
};
