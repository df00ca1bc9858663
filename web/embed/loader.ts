// Runs the modules of figure.js, and fetches its parts. They are classic scripts, since a module
// would need CORS on another origin and in a sandbox, and does not load from a file.

type Load = (name: string) => Promise<object>;
type Chunk = (module: { exports: object }, require: (name: string) => object, load: Load) => void;
type Chunks = Record<string, Chunk>;

/** The chunks of figure.js itself, joined. It exports what each exports, by the chunk's name. */
type Core = (module: { exports: Record<string, object> }, load: Load) => void;

/** A part leaves its chunks on its own script element, so that nothing is global. */
export function start(runCore: Core): void {
  const { src, nonce } = document.currentScript as HTMLScriptElement;
  const core: Parameters<Core>[0] = { exports: {} };
  const chunks: Chunks = {};
  const modules = new Map<string, { exports: object }>();
  const require = (name: string): object => {
    if (name in core.exports) return core.exports[name];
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
  runCore(core, load);
}
