// Finds what the build cannot lower, and a browser at the floor lacks, in MDN's compatibility data.
// eslint-plugin-compat would miss a method such as `showPopover`, since it knows no types.
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import postcss from 'postcss';
import { isIdentifier } from 'typescript/ast/is';
import { API } from 'typescript/sync';
import { Failure, root } from '../../wasm/toolchain/process.mjs';
import { FLOOR, loweredCss, versionNumber } from './floor.mjs';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Where a browser lacks one of these, it has no use for it or merely looks plainer. */
const HARMLESS =
  /^css\.(at-rules\.page|properties\.(cursor|resize|field-sizing|scrollbar-width|forced-color-adjust))\b/;

/** The files that may use a feature, because they work without it. */
const OPTIONAL = {
  'api.Clipboard.write': ['web/views/handing/clipboard.ts'],
  'api.ClipboardItem': ['web/views/handing/clipboard.ts'],
  // These only save room, or let the pointer through a note.
  'css.selectors.has': [
    'web/element/player.css',
    'web/modes/notes.css',
    'web/page/compare/compare.css',
    'web/page/input/options.css',
    'web/page/input/reading.css',
    'web/page/my-work/work.css',
  ],
};

/** The browsers that lack a feature such as `api.URL.canParse_static`. None, if MDN has no such. */
function lacking(feature) {
  const support = feature.split('.').reduce((node, key) => node?.[key], data)?.__compat?.support;
  // Lightning CSS adds prefixes, and nothing does so for a script.
  const isUsable = ({ prefix, alternative_name, flags }) =>
    !flags && (feature.startsWith('css.') || !(prefix || alternative_name));
  const isBy = (version, browser) =>
    /\d/.test(version) && versionNumber(version.replace('≤', '')) <= versionNumber(FLOOR[browser]);
  const has = (browser) =>
    [support[browser]]
      .flat()
      .some(
        (range) =>
          isUsable(range) &&
          isBy(range.version_added, browser) &&
          !isBy(range.version_removed, browser),
      );
  return support ? Object.keys(FLOOR).filter((browser) => !has(browser)) : [];
}

/** The features that a lowered style sheet names outside `@supports`. */
function styleFeatures(css) {
  const found = [];
  const names = (text, pattern) => Array.from(text.matchAll(pattern), ([, name]) => name);
  const sheet = postcss.parse(css);
  sheet.walkAtRules('supports', (rule) => rule.remove());
  sheet.walkAtRules(({ name }) => found.push(`at-rules.${name}`));
  sheet.walkRules(({ selector }) =>
    found.push(...names(selector, /:([\w-]+)/g).map((name) => `selectors.${name}`)),
  );
  sheet.walkDecls(({ prop, value }) =>
    found.push(
      `properties.${prop}`,
      ...names(value, /([\w-]+)/g).map((name) => `properties.${prop}.${name}`),
      ...names(value, /([\w-]+)\(/g).flatMap((name) => [`types.${name}`, `types.color.${name}`]),
      ...names(value, /\d([a-z]+)/g).map((unit) => `types.length.${unit}`),
    ),
  );
  return found.map((name) => `css.${name}`);
}

/** MDN's possible names for a name that TypeScript's own `lib` files declare. */
function builtInFeatures(checker, name, symbol) {
  if (!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) return [];
  const access = name.parent.name === name && name.parent.expression;
  const named = (owner) => [`api.${owner}`, `javascript.builtins.${owner}`];
  if (!access) return [...named(name.text), `api.Window.${name.text}`];
  // MDN files a member under the class that has it, and TypeScript often under a mixin.
  const lineage = (type) => [
    type?.getSymbol()?.name,
    ...(type?.isClassOrInterface() ? type.getBaseTypes().flatMap(lineage) : []),
  ];
  const type = checker.getNonNullableType(checker.getTypeAtLocation(access));
  return [symbol.getParent()?.name, ...lineage(type)]
    .flatMap((owner) => (owner ? named(owner.replace(/^Readonly|Constructor$/, '')) : []))
    .map((owner) => `${owner}.${name.text}`)
    .concat(isIdentifier(access) ? `api.${access.text}.${name.text}_static` : []);
}

/** `[file, feature]` for the scripts of a TypeScript project. The command runs only under Node. */
function scriptUses(folder) {
  const api = new API({ cwd: folder });
  try {
    const config = join(folder, 'tsconfig.json');
    const snapshot = api.createSnapshot({ openProjects: [config] });
    const { program, checker } = snapshot.getConfiguredProject(config);
    const isForBrowsers = (path) => /^(web|wasm\/src(?!\/cli))\//.test(relative(folder, path));
    return program
      .getSourceFileNames()
      .filter(isForBrowsers)
      .flatMap((path) => {
        const names = [];
        const visit = (node) =>
          void (isIdentifier(node) ? names.push(node) : node.forEachChild(visit));
        visit(program.getSourceFile(path));
        return checker
          .getSymbolAtLocation(names)
          .flatMap((symbol, at) => builtInFeatures(checker, names[at], symbol))
          .map((feature) => [relative(folder, path), feature]);
      });
  } finally {
    api.close();
  }
}

function styleUses(folder) {
  return readdirSync(join(folder, 'web'), { recursive: true })
    .filter((name) => name.endsWith('.css'))
    .map((name) => join('web', name))
    .flatMap((file) =>
      styleFeatures(loweredCss(join(folder, file))).map((feature) => [file, feature]),
    );
}

/** A line for each feature that a file in the project at `folder` must not use. */
export function incompatibilities(folder) {
  const lines = [...scriptUses(folder), ...styleUses(folder)]
    .filter(([file, feature]) => !HARMLESS.test(feature) && !OPTIONAL[feature]?.includes(file))
    .filter(([, feature]) => lacking(feature).length > 0)
    .map(([file, feature]) => {
      const browsers = lacking(feature).map((browser) => `${browser} ${FLOOR[browser]}`);
      return `${file}: ${feature} is not in ${browsers.join(', ')}`;
    });
  return [...new Set(lines)];
}

export function lintCompatibility() {
  const lines = incompatibilities(root);
  if (lines.length === 0) return;
  const advice =
    'Do without it, or give it a fallback and list it in scripts/lib/compatibility.mjs.';
  throw new Failure([...lines, advice].join('\n'));
}
