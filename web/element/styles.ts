import transport from '../views/controls/transport.css';
import chips from '../views/panels/chips.css';
import frame from './player.css';
import quiz from './quiz.css';
import side from './side.css';
import stage from './stage.css';

/** The style sheets of the player's own parts, as one text. */
export const layout: string = [frame, stage, transport, side, chips, quiz].join('');

const sheets = new Map<string, CSSStyleSheet>();

/** Adds those that the root lacks. A `<style>` would not do, since a host's policy may forbid one. */
export function adoptStyles(root: ShadowRoot, styles: string[]): void {
  for (const text of styles) {
    const sheet = sheets.get(text) ?? new CSSStyleSheet();
    if (!sheets.has(text)) sheet.replaceSync(text);
    sheets.set(text, sheet);
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  }
}
