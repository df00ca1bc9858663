// Builds figure.js and its parts. esbuild splits only ES modules, so each chunk of a part becomes a
// function for web/embed/loader.ts to call.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { transform } from 'esbuild';
import { root } from '../../wasm/toolchain/process.mjs';
import {
  behindFloor,
  bundle,
  classicText,
  noSentences,
  squeezed,
  textImports,
  writeAscii,
} from './bundle.mjs';
import { syntax } from './floor.mjs';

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

/** The chunks of figure.js itself as one CommonJS module, which exports each by its name. */
function joined(names, texts) {
  const index = Array.from(names, (name) => `export * as "${name}" from "${name}";`).join('');
  const fromTexts = {
    name: 'chunks',
    setup(builder) {
      builder.onResolve({ filter: /./ }, ({ path }) => ({ path, namespace: 'chunk' }));
      builder.onLoad({ filter: /./ }, ({ path }) => ({ contents: texts.get(path) ?? index }));
    },
  };
  return classicText('index', { format: 'cjs', plugins: [fromTexts] });
}

/** A chunk's exports, without the helpers that esbuild would repeat in each part. */
const withGetters = (text) =>
  text.replace(/export\{([^}]*)\};\s*$/, (_, list) => {
    const pairs = list.split(',').map((each) => each.split(' as '));
    return `module.exports={${pairs.map(([own, name = own]) => `get ${name}(){return ${own}}`)}};`;
  });

/** Gives a chunk's file. The listings share one hash, since figure.js names dozens of them. */
function fileNamer(outputs) {
  const listings = Object.keys(outputs).filter((name) =>
    /\.(py|cpp|java|pseudo)$/.test(outputs[name].entryPoint ?? ''),
  );
  const hash = createHash('sha256').update(listings.join()).digest('hex').slice(0, 10);
  return (name) => (listings.includes(name) ? `${listings.indexOf(name)}-${hash}.js` : name);
}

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
  const fileOf = fileNamer(outputs);
  const importsOf = (name, kind) =>
    outputs[name].imports.filter((each) => each.kind === kind).map(({ path }) => path);
  const withImports = (name) =>
    new Set([
      name,
      ...importsOf(name, 'import-statement').flatMap((path) => [...withImports(path)]),
    ]);

  const texts = new Map(
    outputFiles.map(({ path, text }) => [
      basename(path),
      text.replace(
        /(import\()?"\.\/(\w+\.js)"/g,
        (_, lazy, name) => `${lazy ? '__load(' : ''}"${fileOf(name)}"`,
      ),
    ]),
  );
  const asFunction = async (name) => {
    const { code } = await transform(withGetters(texts.get(name)), {
      ...syntax,
      format: 'cjs',
      minify: true,
    });
    return `"${fileOf(name)}"(module,require,__load){${code}}`;
  };

  const core = withImports('figure.js');
  const loader = await classicText('web/embed/loader.ts', { globalName: 'loader' });
  const start = `loader.start((module,__load)=>{${await joined(core, texts)}})`;
  writeAscii(join(site, 'figure.js'), await behindFloor(await squeezed(loader + start)));
  for (const part of new Set(
    Object.keys(outputs).flatMap((name) => importsOf(name, 'dynamic-import')),
  )) {
    const own = [...withImports(part)].filter((name) => !core.has(name));
    const chunks = await Promise.all(own.map(asFunction));
    writeAscii(
      join(site, 'figure', fileOf(part)),
      await squeezed(`"use strict";document.currentScript.chunks={${chunks.join(',')}};`),
    );
  }
}
