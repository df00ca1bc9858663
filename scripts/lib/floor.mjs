// The oldest browsers that the site is built for. The build lowers syntax and CSS to them,
// compatibility.mjs lints the rest, and web/element/floor.ts turns older ones away.
import { readFileSync } from 'node:fs';
import { transform } from 'lightningcss';

/** By MDN's names. */
export const FLOOR = {
  safari: '16.4',
  safari_ios: '16.4',
  chrome: '111',
  chrome_android: '111',
  firefox: '115',
  firefox_android: '115',
  samsunginternet_android: '22',
};

/** A version as one number that can be compared, in the form that Lightning CSS takes. */
export function versionNumber(version) {
  const [major, minor = 0] = version.split('.').map(Number);
  return (major << 16) | (minor << 8);
}

/** Options for esbuild. It does not know Samsung Internet, whose version 22 is Chrome 111. */
export const syntax = {
  target: [
    'es2022',
    `safari${FLOOR.safari}`,
    `ios${FLOOR.safari_ios}`,
    `chrome${FLOOR.chrome}`,
    `firefox${FLOOR.firefox}`,
  ],
  // Safari 15 must be able to parse a script, to say that it is too old.
  supported: { 'class-static-blocks': false, 'regexp-lookbehind-assertions': false },
};

const styleTargets = {
  safari: versionNumber(FLOOR.safari),
  ios_saf: versionNumber(FLOOR.safari_ios),
  chrome: versionNumber(FLOOR.chrome),
  firefox: versionNumber(FLOOR.firefox),
  samsung: versionNumber(FLOOR.samsunginternet_android),
};

/**
 * A style sheet, lowered and minified. `light-dark()` then follows only a `color-scheme` that went
 * through here too, and takes its side where it is declared, not where it is used.
 */
export function loweredCss(filename) {
  const code = readFileSync(filename);
  return transform({ filename, code, targets: styleTargets, minify: true }).code.toString();
}
