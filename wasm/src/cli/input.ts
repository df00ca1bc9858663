import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { PathlightError, readText } from '../index.ts';
import { type Context, InputError } from './command.ts';

function unreadable(error: unknown, name: string, { words }: Context): Error {
  if (error instanceof PathlightError) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return new InputError(words.noFile(name));
  return new InputError(
    code === 'EISDIR' ? words.isFolder(name) : words.unreadable(name, code ?? message),
  );
}

/** A comment in another encoding must not keep a program from running. */
export function readSource(file: string, context: Context): Promise<string> {
  return readFile(file).then(
    (bytes) => new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n'),
    (error) => Promise.reject(unreadable(error, file, context)),
  );
}

/** The text of a file, or of standard input. */
export async function readInput(
  file: string | undefined,
  context: Context,
  encoding?: string,
): Promise<string> {
  const name = file ?? '-';
  const stream = name === '-' ? process.stdin : createReadStream(name, { highWaterMark: 1 << 20 });
  try {
    return await readText(
      Readable.toWeb(stream) as ReadableStream,
      context.engine.limits.textBytes,
      encoding,
    );
  } catch (error) {
    throw unreadable(error, name, context);
  }
}
