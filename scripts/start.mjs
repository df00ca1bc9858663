// Builds everything and serves the site.
import { Failure } from '../wasm/toolchain/process.mjs';
import { command } from './lib/command.mjs';
import { build } from './lib/parts.mjs';
import { serve } from './lib/server.mjs';

await command(async () => {
  const port = process.env.PORT || '5173';
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Failure(`PORT must be a number from 0 to 65535, not "${port}".`);
  }
  await build();
  const { url } = await serve({ port: Number(port) });
  console.log(`\nPathlight is running at ${url} (Ctrl+C stops it)`);
});
