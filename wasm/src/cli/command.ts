import type { Engine, Language } from '../index.ts';
import type { Words } from './words.ts';

export type Options = Record<string, { type: 'string' | 'boolean'; short?: string }>;

export type Values<Own extends Options> = {
  [Name in keyof Own]?: { string: string; boolean: boolean }[Own[Name]['type']];
};

export interface Context {
  engine: Engine;
  language: Language;
  words: Words;
  /** The line has a `--`, after which a command is run as it stands. */
  hasCommand: boolean;
}

/** A subcommand. To add one, write its file and list it in main.ts. */
export interface Command<Own extends Options = Options> {
  options: Own;
  mostArguments: number;
  run(positionals: string[], values: Values<Own>, context: Context): Promise<void>;
}

/** Bad input, already put into the user's language. */
export class InputError extends Error {}

/** A command line that makes no sense; the user is pointed to the help. */
export class UsageError extends InputError {}
