import factory from '#engine';
import packed from '#engine-bytes';
import type { Native } from './native.ts';

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const gzipped = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const inflated = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(inflated).arrayBuffer());
}

/** A new instance with its own memory. The module is compiled once. */
export async function instantiate(): Promise<Native> {
  compiled ??= compile();
  const module = await compiled;
  return new Promise((resolve, reject) => {
    factory({
      instantiateWasm(imports, receive) {
        // Emscripten offers no way to report a failure here, and would wait for ever.
        WebAssembly.instantiate(module, imports)
          .then((instance) => receive(instance, module))
          .catch(reject);
        return {};
      },
    }).then((native) => resolve(native as Native), reject);
  });
}
