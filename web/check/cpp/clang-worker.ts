import type { Command } from '@yowasp/clang';
import type { Solution } from '../../../wasm/src/web.ts';
import { type Files, fetchFrom, importBytes, serve } from '../serve.ts';
import { compiler } from './clang.ts';
import { PRECOMPILED } from './flags.ts';

serve<Files, Solution & { input?: string }>(async (files) => {
  const unpacked = (name: string): ReadableStream =>
    new Blob([files[`${name}.bin`]]).stream().pipeThrough(new DecompressionStream('gzip'));
  const bytes = (name: string): Promise<ArrayBuffer> => new Response(unpacked(name)).arrayBuffer();
  fetchFrom(unpacked);
  const clang: Command = (await importBytes(await bytes('clang.mjs'))).runClang;
  await clang(undefined, {}, { fetchProgress() {} });
  return compiler(clang, new Uint8Array(await bytes(PRECOMPILED)));
});
