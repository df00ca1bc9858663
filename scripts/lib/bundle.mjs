// esbuild, with the two kinds of import that let one script carry its worker and its styles.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { minify } from '@swc/core';
import { build } from 'esbuild';
import { Failure, root } from '../../wasm/toolchain/process.mjs';
import { FLOOR, loweredCss, syntax } from './floor.mjs';

/**
 * A classic script is read in its page's encoding, which may be anything. esbuild escapes strings,
 * but leaves regular expressions and tagged templates as they are.
 */
export function writeAscii(file, script) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${script.replace(/[\u0080-\uffff]/g, escaped)}\n`);
}

/**
 * For what a figure fetches. esbuild names variables by frequency and SWC by position, which repeats
 * more and so gzips about 4% smaller.
 */
export async function squeezed(script) {
  return (await minify(script, { module: false, compress: { passes: 2 }, mangle: true })).code;
}

export async function classicText(entry, options = {}) {
  return (await bundleToText(entry, { ...classicScript, ...options })).contents;
}

export async function writeClassicScript(entry, file, options) {
  writeAscii(file, await classicText(entry, options));
}

/**
 * `script`, to run only in a browser that is new enough. Rendering on a server imports the element
 * too, where there is nothing to define.
 */
export async function behindFloor(script) {
  const { safari, chrome, firefox, samsunginternet_android: samsung } = FLOOR;
  const check = await classicText('web/element/floor.ts', {
    globalName: 'floor',
    target: 'es2015',
    define: { VERSIONS: JSON.stringify({ safari, chrome, firefox, samsung }) },
  });
  return `if(typeof customElements!="undefined")(()=>{${check}if(floor.admit()){${script}\n}})();`;
}

/** The options for a script that needs no module loader. */
const classicScript = { format: 'iife', minify: true };

async function bundleToText(entry, options) {
  const { outputFiles } = await bundle(entry, { ...options, write: false });
  return { contents: outputFiles[0].text.trimEnd(), loader: 'text' };
}

/** Leaves PathlightError without its English table. */
export const noSentences = {
  name: 'no-sentences',
  setup(builder) {
    const path = resolve(root, 'web/worker/no-sentences.ts');
    const error = resolve(root, 'wasm/src/messages/error.ts');
    builder.onResolve({ filter: /^\.\/en\.ts$/ }, ({ importer }) =>
      importer === error ? { path } : null,
    );
  },
};

/**
 * `import text from 'worker:./x.ts'` and `import text from './x.css'`, both minified. A worker has
 * the library's WASM module, unless it names another after a `?`.
 */
export const textImports = {
  name: 'text-imports',
  setup(builder) {
    builder.onResolve({ filter: /^worker:/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.slice('worker:'.length)).slice(root.length),
      namespace: 'worker',
    }));
    builder.onLoad({ filter: /./, namespace: 'worker' }, async ({ path }) => {
      const [entry, module = 'library'] = path.split('?');
      const alias = {
        '#engine': `./build/wasm/${module}.js`,
        '#engine-bytes': `./build/wasm/${module}-bytes.js`,
      };
      const text = await classicText(entry, { alias, plugins: [noSentences] });
      return { contents: module === 'library' ? text : await squeezed(text), loader: 'text' };
    });
    // A template's indentation would survive minifying.
    builder.onLoad({ filter: /web[\\/](element|modes|views)[\\/].*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/^ +/gm, ''),
      loader: 'ts',
    }));
    builder.onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: loweredCss(path),
      loader: 'text',
    }));
  },
};

/** The npm packages whose code has gone into a bundle. */
export const bundledPackages = new Set();

export async function bundle(entry, options) {
  try {
    const result = await build({
      metafile: true,
      absWorkingDir: root,
      entryPoints: [entry],
      bundle: true,
      ...syntax,
      logLevel: 'warning',
      logOverride: { 'empty-import-meta': 'error' },
      loader: { '.py': 'text', '.cpp': 'text', '.java': 'text', '.pseudo': 'text' },
      plugins: [textImports],
      ...options,
    });
    for (const input of Object.keys(result.metafile.inputs)) {
      const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1];
      if (name) bundledPackages.add(name);
    }
    return result;
  } catch (error) {
    // esbuild has already printed its errors, with their source lines.
    throw error.errors ? new Failure(`Could not bundle ${entry}.`) : error;
  }
}

/** A source file's exports, for the build's own use. */
export async function imported(entry) {
  const { outputFiles } = await bundle(entry, { format: 'esm', write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
