import { parseArgs } from 'node:util';
import type { Language } from '../index.ts';
import { type Options, UsageError } from './command.ts';
import type { Words } from './words.ts';

/** Lenient, because the errors of strict parsing come in English only. `checkOptions` follows. */
export function parse(args: string[], options: Options) {
  return parseArgs({ args, options, strict: false, allowPositionals: true, tokens: true });
}

export type Parsed = ReturnType<typeof parse>;

export function checkOptions({ tokens }: Parsed, allowed: Options, words: Words): void {
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(allowed, name)) throw new UsageError(words.unknownOption(rawName));
    if (allowed[name].type === 'boolean') {
      if (value !== undefined) throw new UsageError(words.takesNoValue(rawName));
    } else if (value === undefined || (!inlineValue && value.startsWith('--'))) {
      throw new UsageError(words.needsValue(rawName));
    }
  }
}

/** The language of a tag or a locale, such as `ko` or `ko_KR.UTF-8`, if it is one of ours. */
export function languageOf(tag: unknown): Language | undefined {
  const language = String(tag).toLowerCase().split(/[-_.]/)[0];
  return language === 'en' || language === 'ko' ? language : undefined;
}
