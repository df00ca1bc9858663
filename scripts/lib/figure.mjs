// Builds figure.js and its parts. esbuild splits only ES modules, so each of its chunks becomes a
// function for web/embed/loader.ts to call.
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { transform } from 'esbuild';
import { root } from '../../wasm/toolchain/process.mjs';
import { bundle, classicText, noSentences, textImports, writeAscii } from './bundle.mjs';

const namesIn = (list) => list.split(',').map((name) => name.trim().split(' as ')[0]);

/**
 * esbuild splits by what a file can reach, and through wasm/src/web.ts figure.js reaches all that
 * any part uses. So each importer gets its own copy of that file, with only the lines that it needs.
 */
const narrowLibrary = {
  name: 'narrow-library',
  async setup(builder) {
    const entry = join(root, 'wasm/src/web.ts');
    const { code } = await transform(readFileSync(entry, 'utf8'), { loader: 'ts' });
    const lines = [...code.matchAll(/export \{([^}]+)\} from .+/g)];
    builder.onResolve({ filter: /\/wasm\/src\/web\.ts$/ }, ({ importer }) => ({
      path: importer.slice(root.length),
      namespace: 'library-for',
      sideEffects: false,
    }));
    builder.onLoad({ filter: /./, namespace: 'library-for' }, ({ path }) => {
      const imports = readFileSync(join(root, path), 'utf8').matchAll(
        /(?:import|export) \{([^}]+)\} from '.+\/wasm\/src\/web\.ts'/g,
      );
      const wanted = [...imports].flatMap(([, list]) => namesIn(list));
      const needed = lines.filter(([, list]) =>
        namesIn(list).some((name) => wanted.includes(name)),
      );
      return { contents: needed.map(([line]) => line).join('\n'), resolveDir: dirname(entry) };
    });
  },
};

export async function buildFigure(site) {
  const { outputFiles, metafile } = await bundle('web/embed/figure.ts', {
    format: 'esm',
    splitting: true,
    minify: true,
    write: false,
    outdir: '.',
    // A part's name changes with its content, so an old figure.js never runs a newer one.
    chunkNames: '[hash]',
    plugins: [narrowLibrary, noSentences, textImports],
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
