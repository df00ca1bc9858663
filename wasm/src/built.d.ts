// The build supplies these modules.

declare module '#engine' {
  /** Emscripten's factory. */
  export default function factory(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): object;
  }): Promise<unknown>;
}

declare module '#engine-bytes' {
  /** The WebAssembly module, gzipped, in base64. */
  const packed: string;
  export default packed;
}

declare module '#algorithms' {
  /** The engine's table, by name. */
  const table: unknown;
  export default table;
}

declare module '#problems' {
  /** What the engine lists, and what the Markdown in engine/problems says. */
  export const problems: unknown;
  export const mistakes: unknown;
  export const words: unknown;
  export const statements: unknown;
}
