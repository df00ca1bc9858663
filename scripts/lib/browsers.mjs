// Finds the browsers and fonts that the tests need, and installs those that are missing.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { aptInstall, needPrograms } from '../../wasm/toolchain/apt.mjs';
import { condaPackage } from '../../wasm/toolchain/cache.mjs';
import { Failure, output, step, which } from '../../wasm/toolchain/process.mjs';
import { runPackage } from './command.mjs';

function fromSetting(name) {
  const value = process.env[name];
  if (!value) return undefined;
  const path = existsSync(value) ? value : which(value);
  if (!path) throw new Failure(`${name} is set to "${value}", but there is no such program.`);
  return path;
}

export async function chromiumPath() {
  const mac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  // The shell is the same browser without its windows, and opens a page in half the time.
  const shell = 'chromium-headless-shell';
  const find = () =>
    fromSetting('CHROME') ??
    which(
      shell,
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'chrome',
    ) ??
    [mac, chromium.executablePath()].find(existsSync);
  if (!find() && !(await aptInstall(shell)) && !(await aptInstall('chromium'))) {
    const args = ['install', '--no-shell', 'chromium'];
    await step('Installing Chromium', () => runPackage('playwright-core', args));
  }
  return find();
}

export async function firefoxPath() {
  const find = () =>
    fromSetting('FIREFOX') ??
    which('firefox', 'firefox-esr') ??
    ['/Applications/Firefox.app/Contents/MacOS/firefox'].find(existsSync);
  if (find() || (await aptInstall('firefox-esr'))) return find();
  return join(await condaPackage('firefox', '157'), 'bin/firefox');
}

/** WebKitGTK's driver and browser, and the display that they need. */
export async function webkitPrograms() {
  await needPrograms({ WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' });
  return { driver: which('WebKitWebDriver'), display: which('Xvfb') };
}

/** macOS ships Korean fonts; a bare Linux draws Hangul as boxes. */
async function installKoreanFonts() {
  if (process.platform !== 'linux' || output('fc-list', [':lang=ko'])) return;
  if (await aptInstall('fonts-noto-cjk')) return;
  throw new Failure('The browser tests need a Korean font. Install one, such as fonts-noto-cjk.');
}

/** Done once before the tests, whose files run side by side. */
export async function installBrowsers() {
  await chromiumPath();
  await firefoxPath();
  await installKoreanFonts();
}
