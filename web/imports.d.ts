// What the bundler makes of imports that are not scripts.

declare module '*.css' {
  const text: string;
  export default text;
}

declare module '*.pseudo' {
  const text: string;
  export default text;
}

declare module 'worker:*' {
  const script: string;
  export default script;
}

declare module 'gifenc' {
  type Palette = number[][];
  export function quantize(pixels: Uint8Array, colours: number): Palette;
  export function applyPalette(pixels: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(
      colours: Uint8Array,
      width: number,
      height: number,
      options: {
        palette?: Palette;
        delay: number;
        transparent: boolean;
        transparentIndex: number;
        dispose: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
