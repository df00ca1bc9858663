// Imports run one way. docs/architecture.md says what each folder is for. Biome forbids cycles
// between files, since it can tell the imports that are only of types.

/** A folder of web/ may import only from earlier rows. */
const LAYERS = [
  ['locales', 'offline'],
  ['document'],
  ['player', 'marking'],
  ['listings'],
  ['views'],
  ['layout'],
  ['modes'],
  ['worker', 'share', 'check'],
  ['element'],
  ['embed', 'page', 'lessons'],
];

const inWeb = (folders) => `^web/(${folders.join('|')})/`;

const layerRules = LAYERS.flatMap((row, at) =>
  row.map((folder) => ({
    name: `${folder}-imports-only-from-below`,
    from: { path: inWeb([folder]) },
    to: { path: '^web/', pathNot: inWeb([folder, ...LAYERS.slice(0, at).flat()]) },
  })),
);

const rules = [
  ...layerRules,
  { name: 'library-knows-no-site', from: { path: '^wasm/' }, to: { path: '^web/' } },
  {
    name: 'one-entry-to-the-library',
    from: { path: '^web/' },
    to: { path: '^wasm/', pathNot: '^wasm/src/web\\.ts$' },
  },
  {
    name: 'no-one-mode-from-outside',
    from: { path: '^web/', pathNot: '^web/modes/' },
    to: { path: '^web/modes/[^/]+/' },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  // It cannot drive this version of TypeScript.
  options: { parser: 'swc', includeOnly: '^(web|wasm/src)/' },
};
