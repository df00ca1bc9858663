// The build supplies these two modules.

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
