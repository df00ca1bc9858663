import { createReadStream } from 'node:fs';
import { failure } from '../error.ts';
import { type Context, InputError } from './command.ts';

/** The text of a file, or of standard input. Reading stops as soon as the limit is passed. */
export async function readInput(
  file: string | undefined,
  { engine, words }: Context,
): Promise<string> {
  const name = file ?? '-';
  const limit = engine.limits.textBytes;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of name === '-'
      ? process.stdin
      : createReadStream(name, { highWaterMark: 1 << 20 })) {
      size += chunk.length;
      if (size > limit) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new InputError(words.noFile(name));
    throw new InputError(
      code === 'EISDIR' ? words.isFolder(name) : words.unreadable(name, code ?? message),
    );
  }
  if (size > limit) throw failure('text-too-long', String(limit));

  try {
    // Replacement characters would quietly merge different labels into one vertex.
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks));
  } catch {
    throw new InputError(words.notUtf8);
  }
}
