import { emscriptenTool } from './emscripten.mjs';
import { meet, node, unix, writableCache } from './needs.mjs';
import { needsOf } from './routes.mjs';
import { buildTool, cmakeTool } from './tools.mjs';

/** npm leaves out Vite's bundler on these, and Vitest then fails without saying why. */
function isTooOldForVitest() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  return (major === 20 && minor < 19) || major === 21 || (major === 22 && minor < 12);
}

/** Makes sure, before any download, that the machine has all that a build needs, and `more`. */
export async function checkMachine(more = []) {
  // Advice on programs would mislead on Windows: WSL has its own.
  await meet([unix]);
  const needs = [node, writableCache, ...more];
  if (writableCache.isMet()) {
    for (const tool of [buildTool, cmakeTool, emscriptenTool]) needs.push(...(await needsOf(tool)));
  }
  await meet(needs);
  if (isTooOldForVitest()) {
    console.log(`> Node ${process.versions.node} can build, but the tests need 20.19+ or 22.12+`);
  }
}
