import { failureOf } from '../check/check.ts';
import { faultText, findingWords } from '../messages/findings.ts';
import { stepFaultText, watchWords } from '../messages/step-faults.ts';
import { spoken } from '../watch/places.ts';
import { type Command, UsageError } from './command.ts';
import { readInput } from './input.ts';
import { print } from './output.ts';
import { block, linkTo, openSource, siteIn, watchOptions } from './watching.ts';

export const trace: Command<typeof watchOptions> = {
  options: watchOptions,
  mostArguments: 3,
  async run([key, file, inputFile], values, context) {
    const { engine, words, language } = context;
    if (key === undefined) throw new UsageError(words.noProblem);
    const [problem, site] = [engine.problem(key), siteIn(values, context)];
    if (file === undefined) throw new UsageError(words.noSource);
    const source = await openSource(file, problem, values, context);
    const given =
      inputFile === undefined && process.stdin.isTTY ? '' : await readInput(inputFile, context);
    const input = inputFile === undefined && given.trim() === '' ? problem.example : given;
    // An input that the problem does not allow is the user's fault, and never the program's.
    engine.judge(problem.name, input);

    const { ran, expected, wrongOutput, taken, fault, unshown, isForeign, fields } =
      await source.watch(engine.tester(key).asGiven(input) ?? input);
    const failure = failureOf(ran, source.limitMs) ?? wrongOutput;
    const link =
      (fields && linkTo(site, problem.name, fields, context)) ??
      linkTo(site, problem.name, { input }, context);
    const { output, notes = '', warning = null } = ran;
    if (values.json)
      return print([
        JSON.stringify({ output, taken, fault, link, expected, failure, warning, notes, unshown }),
      ]);
    const [text, own] = [findingWords[language], watchWords[language]];
    const sentences = [failure, warning].flatMap((each) => (each ? faultText(each, language) : []));
    await print([
      ...(failure ? [] : [own.right]),
      ...(failure && isForeign ? [own.foreign] : []),
      ...new Set([...sentences, ...(fault ? [stepFaultText(fault, language)] : [])]),
      ...(unshown && failure?.code !== 'not-compiled' ? [own.unshown[unshown]] : []),
      ...block(text.actual, output),
      ...(failure ? block(text.expected, expected) : []),
      ...(notes ? block(own.notes, notes) : []),
      ...(taken.length > 0 ? block(own.taken, taken.map(spoken).join(' ')) : []),
      ...(link ? ['', `${words.link}: ${link}`] : []),
    ]);
  },
};
