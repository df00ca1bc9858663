import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { PathlightError, readText } from '../index.ts';
import { type Context, InputError } from './command.ts';

/** The text of a file, or of standard input. */
export async function readInput(
  file: string | undefined,
  { engine, words }: Context,
  encoding?: string,
): Promise<string> {
  const name = file ?? '-';
  const stream = name === '-' ? process.stdin : createReadStream(name, { highWaterMark: 1 << 20 });
  try {
    return await readText(
      Readable.toWeb(stream) as ReadableStream,
      engine.limits.textBytes,
      encoding,
    );
  } catch (error) {
    if (error instanceof PathlightError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new InputError(words.noFile(name));
    throw new InputError(
      code === 'EISDIR' ? words.isFolder(name) : words.unreadable(name, code ?? message),
    );
  }
}
