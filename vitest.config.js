import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** As in the build, a listing is imported as its text. */
const listings = {
  name: 'listings',
  transform: (text, path) =>
    /\.(py|cpp|java|pseudo)$/.test(path) ? `export default ${JSON.stringify(text)}` : null,
};

/** The browser tests that go through every lesson, problem, figure or kind of export. */
const TOURS =
  'tests/e2e/{boards,check,everyone,exports,figure,hosting,problems,proofs,teach}.test.js';

function filesOf(mode) {
  if (mode === 'tours') return { include: [TOURS] };
  if (['webkit', 'problems', 'languages'].includes(mode))
    return { include: [`tests/${mode}/**/*.test.js`] };
  const include = ['tests/{wasm,web,check,released,toolchain,e2e}/**/*.test.js'];
  return { include, exclude: mode === 'quick' ? [TOURS] : [] };
}

export default defineConfig(({ mode }) => ({
  plugins: [listings],
  test: {
    ...filesOf(mode),
    // Browser tests wait a good deal, so two at once pay even on two cores.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Generous, so that a busy machine fails no test: these only end one that hangs.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000 } },
    // Node loads the built files itself, exactly as it does for a user.
    server: { deps: { external: [/\/dist\/[^/]+\.mjs$/, /\/build\/wasm\//] } },
  },
}));
