// Builds figure.js and its parts. esbuild splits only ES modules, so each of its chunks becomes a
// function for web/embed/loader.ts to call.
import { basename, join } from 'node:path';
import { transform } from 'esbuild';
import { bundle, classicText, writeAscii } from './bundle.mjs';

export async function buildFigure(site) {
  const { outputFiles, metafile } = await bundle('web/embed/figure.ts', {
    format: 'esm',
    splitting: true,
    minify: true,
    write: false,
    outdir: '.',
    // A part's name changes with its content, so an old figure.js never runs a newer one.
    chunkNames: '[hash]',
  });
  const { outputs } = metafile;
  const importsOf = (name, kind) =>
    outputs[name].imports.filter((each) => each.kind === kind).map(({ path }) => path);
  const withImports = (name) =>
    new Set([
      name,
      ...importsOf(name, 'import-statement').flatMap((path) => [...withImports(path)]),
    ]);

  const chunks = new Map();
  for (const { path, text } of outputFiles) {
    const linked = text.replace(
      /(import\()?"\.\/(\w+\.js)"/g,
      (_, lazy, name) => `${lazy ? '__load(' : ''}"${name}"`,
    );
    const { code } = await transform(linked, { format: 'cjs', minify: true });
    chunks.set(basename(path), `"${basename(path)}"(module,require,__load){${code}}`);
  }
  const table = (names) => `{${Array.from(names, (name) => chunks.get(name)).join(',')}}`;

  const core = withImports('figure.js');
  const loader = await classicText('web/embed/loader.ts', { globalName: 'loader' });
  writeAscii(
    join(site, 'figure.js'),
    `if(globalThis.customElements)(()=>{${loader}loader.start(${table(core)},"figure.js")})();`,
  );
  for (const part of new Set(
    Object.keys(outputs).flatMap((name) => importsOf(name, 'dynamic-import')),
  )) {
    const own = [...withImports(part)].filter((name) => !core.has(name));
    writeAscii(
      join(site, 'figure', part),
      `"use strict";document.currentScript.chunks=${table(own)};`,
    );
  }
}
