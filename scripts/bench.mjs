// node scripts/bench.mjs [speed] [hard] [scale] [page] [edit] [judges] [homework]
import { cpus, totalmem } from 'node:os';
import { chosenParts, command } from './lib/command.mjs';
import { build } from './lib/parts.mjs';

await command(async () => {
  const parts = chosenParts(['speed', 'hard', 'scale', 'page', 'edit', 'judges', 'homework']);
  await build();
  const { installBrowsers } = await import('./lib/browsers.mjs');
  await installBrowsers();
  const memory = Math.round(totalmem() / 2 ** 30);
  console.log(`\n${cpus().length} × ${cpus()[0].model}, ${memory} GB, Node ${process.version}`);
  for (const part of parts) await (await import(`../tests/bench/${part}.mjs`))[part]();
});
