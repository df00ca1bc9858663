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
  export const statements: unknown;
  export const solutions: unknown;
  export const topics: unknown;
}

declare module '#tales' {
  /** The names and numbers of the problems that are tales. */
  const keys: string[];
  export default keys;
}

declare module '#tale-words' {
  /** The sentences of those problems, and the kit's. */
  const words: unknown;
  export default words;
}

declare module '#other-words' {
  /** The same for the other problems. */
  const words: unknown;
  export default words;
}

declare module '*.py' {
  const text: string;
  export default text;
}

declare module '*.cpp' {
  const text: string;
  export default text;
}

declare module '*.java' {
  const text: string;
  export default text;
}
