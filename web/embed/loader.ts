// Runs the modules of figure.js, and fetches its parts. They are classic scripts, since a module
// would need CORS on another origin and in a sandbox, and does not load from a file.

type Chunk = (
  module: { exports: object },
  require: (name: string) => object,
  load: (name: string) => Promise<object>,
) => void;
type Chunks = Record<string, Chunk>;

/** A part leaves its chunks on its own script element, so that nothing is global. */
export function start(chunks: Chunks, entry: string): void {
  const { src, nonce } = document.currentScript as HTMLScriptElement;
  const modules = new Map<string, { exports: object }>();
  const require = (name: string): object => {
    const module = modules.get(name) ?? { exports: {} };
    if (!modules.has(name)) chunks[name](module, require, load);
    modules.set(name, module);
    return module.exports;
  };
  const load = async (name: string): Promise<object> => {
    const script: HTMLScriptElement & { chunks?: Chunks } = document.createElement('script');
    await new Promise((onload, onerror) => {
      Object.assign(script, { src: new URL(`figure/${name}`, src), nonce, onload, onerror });
      document.head.append(script);
    }).finally(() => script.remove());
    Object.assign(chunks, script.chunks);
    return require(name);
  };
  require(entry);
}
