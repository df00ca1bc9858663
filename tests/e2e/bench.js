// Drives the workbench.
import { chooseProblem, enterMode, openPlayground, settled } from './player.js';

export async function openBench(problem, options) {
  const opened = await openPlayground(options);
  await enterMode(opened.page, 'problem');
  await chooseProblem(opened.page, problem);
  await opened.page.click('#workbench');
  await settled(opened.page);
  return opened;
}

/** Over whatever is there. */
export async function pasteCode(page, code) {
  await page.press('#code', 'ControlOrMeta+A');
  await page.$eval(
    '#code',
    (editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    code,
  );
}

/** Gives what the page then says. */
export async function tryCode(page, code, button = '#check') {
  await pasteCode(page, code);
  await page.click(button);
  await page.locator('#check-result[aria-busy=false]').waitFor({ timeout: 150_000 });
  await settled(page);
  return page.innerText('#check-result');
}

/** The number of the editor's line that has this class, or 0. */
export function markedLine(page, name) {
  return page.$$eval(
    '.cm-line',
    (all, wanted) => 1 + all.findIndex(({ classList }) => classList.contains(wanted)),
    name,
  );
}
