// WebKitGTK over plain WebDriver, on a display of its own. Playwright drives only its own WebKit build.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { webkitPrograms } from '../../scripts/lib/browsers.mjs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Ends a detached process and all that it started. */
async function end(child) {
  if (child.exitCode !== null) return;
  process.kill(-child.pid);
  await once(child, 'exit');
}

/** Resolves to `{ goto, evaluate, click, close }`. */
export async function launchWebkit() {
  const programs = await webkitPrograms();
  const home = mkdtempSync(join(tmpdir(), 'pathlight-webkit-'));
  // Xvfb picks a free display, and prints its number once it is ready.
  const display = spawn(programs.display, ['-displayfd', '1', '-screen', '0', '1440x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: true,
  });
  const [number] = await once(display.stdout, 'data');
  const port = await freePort();
  const driver = spawn(programs.driver, [`--port=${port}`], {
    stdio: 'ignore',
    detached: true,
    env: {
      PATH: process.env.PATH,
      HOME: home,
      LANG: 'en_US.UTF-8',
      DISPLAY: `:${String(number).trim()}`,
      // There is no graphics card.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      WEBKIT_DISABLE_DMABUF_RENDERER: '1',
    },
  });
  const close = async () => {
    await end(driver);
    await end(display);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  const post = async (path, body) => {
    const request = { method: 'POST', body: JSON.stringify(body) };
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}/session${path}`, request)
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };

  try {
    await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), 30_000);
    const { sessionId } = await post('', {
      capabilities: { alwaysMatch: { timeouts: { implicit: 30_000 } } },
    });
    const command = (path, body = {}) => post(`/${sessionId}/${path}`, body);
    return {
      goto: (url) => command('url', { url }),
      evaluate: (work, ...args) =>
        command('execute/sync', { script: `return (${work})(...arguments)`, args }),
      async click(selector) {
        const found = await command('element', { using: 'css selector', value: selector });
        await command(`element/${Object.values(found)[0]}/click`);
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
