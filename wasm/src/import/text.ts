import { failure, PathlightError } from '../messages/error.ts';

const GZIP_MARK = [0x1f, 0x8b];

/** Reading stops as soon as the limit is passed, so a small archive cannot fill the memory. */
async function eachChunk(
  stream: ReadableStream<Uint8Array>,
  limit: number,
  take: (chunk: Uint8Array) => unknown,
): Promise<number> {
  const reader = stream.getReader();
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > limit) {
      await reader.cancel();
      throw failure('text-too-long', String(limit));
    }
    take(part.value);
  }
  return size;
}

async function collect(stream: ReadableStream<Uint8Array>, limit: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = await eachChunk(stream, limit, (chunk) => chunks.push(chunk));
  // A Blob would join them too, but through two more copies.
  const bytes = new Uint8Array(size);
  for (let chunk = chunks.pop(); chunk; chunk = chunks.pop()) {
    size -= chunk.length;
    bytes.set(chunk, size);
  }
  return bytes;
}

function decoderFor(encoding: string): TextDecoder {
  try {
    // Replacement characters would quietly merge different labels into one vertex.
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw failure('unknown-encoding', encoding.slice(0, 60));
  }
}

function decoded(decoder: TextDecoder, bytes?: Uint8Array, stream = false): string {
  try {
    return decoder.decode(bytes, { stream });
  } catch {
    throw decoder.encoding === 'utf-8'
      ? failure('not-utf8')
      : failure('wrong-encoding', decoder.encoding);
  }
}

const isGzip = (bytes: Uint8Array): boolean => GZIP_MARK.every((byte, at) => bytes[at] === byte);

function badGzip(error: unknown): never {
  throw error instanceof PathlightError ? error : failure('bad-gzip');
}

/** The text of a file, which may be gzipped. `encoding` is any label that `TextDecoder` knows. */
export async function readText(
  file: ReadableStream<Uint8Array>,
  limit: number,
  encoding = 'utf-8',
): Promise<string> {
  const decoder = decoderFor(encoding);
  let bytes = await collect(file, limit);
  if (isGzip(bytes)) {
    const archive = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream();
    const inflated = archive.pipeThrough(new DecompressionStream('gzip'));
    bytes = await collect(inflated, limit).catch(badGzip);
  }
  return decoded(decoder, bytes);
}

/**
 * The same text in UTF-8, a piece at a time, so that a script never holds it all. It is a copy, and
 * outlasts the file. `heard` gets the share of the file that has been read, and may throw to stop.
 */
export async function copyText(
  file: Blob,
  limit: number,
  encoding = 'utf-8',
  heard: (share: number) => void = () => {},
): Promise<Blob> {
  const decoder = decoderFor(encoding);
  const isPacked = isGzip(new Uint8Array(await file.slice(0, 2).arrayBuffer()));
  let done = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    transform(chunk, controller): void {
      done += chunk.length;
      heard(done / file.size);
      controller.enqueue(chunk);
    },
  });
  const bytes = file.stream().pipeThrough(counter);
  const pieces: Blob[] = [];
  await eachChunk(
    isPacked ? bytes.pipeThrough(new DecompressionStream('gzip')) : bytes,
    limit,
    (chunk) => pieces.push(new Blob([decoded(decoder, chunk, true)])),
  ).catch((error) => (isPacked ? badGzip(error) : Promise.reject(error)));
  return new Blob([...pieces, decoded(decoder)]);
}
