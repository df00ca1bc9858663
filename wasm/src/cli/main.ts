import { version } from '../../../package.json';
import { createEngine, describe, type Language, PathlightError } from '../index.ts';
import { checkOptions, languageOf, type Parsed, parse } from './arguments.ts';
import { check } from './check.ts';
import { type Command, InputError, type Options, UsageError } from './command.ts';
import { convert } from './convert.ts';
import { judge } from './judge.ts';
import { print, visible } from './output.ts';
import { solve } from './solve.ts';
import { trace } from './trace.ts';
import { words as allWords } from './words.ts';

const commands = new Map<string, Command>([
  ['solve', solve],
  ['judge', judge],
  ['check', check],
  ['trace', trace],
  ['convert', convert],
]);

const general: Options = {
  lang: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

const EXIT = { success: 0, badInput: 2, failure: 3 };

async function dispatch(parsed: Parsed, language: Language): Promise<void> {
  const words = allWords[language];
  const { values } = parsed;
  const [name, ...positionals] = parsed.positionals;
  if (values.version) return print([version]);
  const engine = await createEngine();
  if (values.help || name === 'help') {
    const problems = engine.problems.map(({ name, number }) =>
      number ? `${name} (${number})` : name,
    );
    return print(words.help(problems.join(', ')).split('\n'));
  }

  if (name === undefined) throw new UsageError(words.noCommand);
  const command = commands.get(name.toLowerCase());
  if (!command) throw new UsageError(words.unknownCommand(name));
  checkOptions(parsed, { ...general, ...command.options }, words);
  if (values.lang !== undefined && !languageOf(values.lang)) {
    throw new UsageError(words.unknownLanguage(String(values.lang)));
  }
  if (positionals.length > command.mostArguments) {
    throw new UsageError(words.extraArgument(positionals[command.mostArguments]));
  }
  const hasCommand = parsed.tokens.some(({ kind }) => kind === 'option-terminator');
  await command.run(positionals, values, { engine, language, words, hasCommand });
}

/** Says what went wrong, in one line, and gives the exit code. */
function complain(error: Error, language: Language): number {
  const words = allWords[language];
  const say = (sentence: string, code: number): number => {
    console.error(`pathlight: ${visible(sentence)}`);
    return code;
  };
  if (error instanceof PathlightError) return say(describe(error.detail, language), EXIT.badInput);
  if (error instanceof UsageError) return say(`${error.message} ${words.seeHelp}`, EXIT.badInput);
  if (error instanceof InputError) return say(error.message, EXIT.badInput);
  // A reader such as `head` has seen enough.
  if ('code' in error && error.code === 'EPIPE') return EXIT.success;
  return say(words.failed(error.message), EXIT.failure);
}

// Options may stand before the command's name, so all of them are known while parsing.
const everyOption = Object.assign(
  {},
  general,
  ...Array.from(commands.values(), ({ options }) => options),
);
const parsed = parse(process.argv.slice(2), everyOption);
const { LC_ALL, LC_MESSAGES, LANG } = process.env;
const language =
  languageOf(parsed.values.lang) ?? languageOf(LC_ALL || LC_MESSAGES || LANG) ?? 'en';

// A failed write also rejects `print`, and is dealt with there.
process.stdout.on('error', () => {});
dispatch(parsed, language).catch((error) => {
  process.exitCode = complain(error, language);
});
