import { failure } from '../messages/error.ts';

const GZIP_MARK = [0x1f, 0x8b];

/** Reading stops as soon as the limit is passed, so a small archive cannot fill the memory. */
async function collect(stream: ReadableStream<Uint8Array>, limit: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const reader = stream.getReader();
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > limit) {
      await reader.cancel();
      throw failure('text-too-long', String(limit));
    }
    chunks.push(part.value);
  }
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

/** The text of a file, which may be gzipped. `encoding` is any label that `TextDecoder` knows. */
export async function readText(
  file: ReadableStream<Uint8Array>,
  limit: number,
  encoding = 'utf-8',
): Promise<string> {
  const decoder = decoderFor(encoding);
  let bytes = await collect(file, limit);
  if (GZIP_MARK.every((byte, at) => bytes[at] === byte)) {
    const archive = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream();
    bytes = await collect(archive.pipeThrough(new DecompressionStream('gzip')), limit).catch(
      (error) => {
        throw error.code === 'text-too-long' ? error : failure('bad-gzip');
      },
    );
  }
  try {
    return decoder.decode(bytes);
  } catch {
    throw decoder.encoding === 'utf-8'
      ? failure('not-utf8')
      : failure('wrong-encoding', decoder.encoding);
  }
}
