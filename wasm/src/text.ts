import { failure } from './error.ts';

const GZIP_MARK = [0x1f, 0x8b];

/** Reading stops as soon as the limit is passed, so a small archive cannot fill the memory. */
async function collect(stream: ReadableStream<Uint8Array>, limit: number): Promise<Blob> {
  const chunks: Uint8Array[] = [];
  const reader = stream.getReader();
  for (let size = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > limit) {
      await reader.cancel();
      throw failure('text-too-long', String(limit));
    }
    chunks.push(part.value);
  }
  return new Blob(chunks as Uint8Array<ArrayBuffer>[]);
}

/** The text of a file, which is UTF-8 and may be gzipped. */
export async function readText(file: ReadableStream<Uint8Array>, limit: number): Promise<string> {
  let bytes = await collect(file, limit);
  const start = new Uint8Array(await bytes.slice(0, 2).arrayBuffer());
  if (GZIP_MARK.every((byte, at) => start[at] === byte)) {
    const inflated = bytes.stream().pipeThrough(new DecompressionStream('gzip'));
    bytes = await collect(inflated, limit).catch((error) => {
      throw error.code === 'text-too-long' ? error : failure('bad-gzip');
    });
  }
  const buffer = await bytes.arrayBuffer();
  try {
    // Replacement characters would quietly merge different labels into one vertex.
    return new TextDecoder('utf-8', { fatal: true }).decode(buffer);
  } catch {
    throw failure('not-utf8');
  }
}
