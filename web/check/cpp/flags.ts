// What the build, which precompiles the header, and the page, which uses it, must agree on.

import { CPP_FLAGS, fingerprint } from '../../../wasm/src/web.ts';
import header from './target.cpp';

export const FLAGS: string[] = [
  ...[...CPP_FLAGS, '-std=gnu++20', '-O1', '-I.', '-fignore-exceptions'],
  // g++ only warns of these.
  ...['-Wno-everything', '-fno-strict-return'],
  ...['-Xclang', '-fno-pch-timestamp', '-fpch-instantiate-templates'],
];

export const SOURCES = { 'target.hpp': header, bits: { 'stdc++.h': '' } };

/** It changes with the content, so that no cache serves an old one. */
export const PRECOMPILED = `target-${(fingerprint(header + FLAGS.join()) >>> 0).toString(36)}.pch`;
