import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Language } from '../../wasm/src/messages/index.ts';
import { LAYOUT_NAMES, type LayoutName } from '../document/doc.ts';
import { pageText } from '../i18n/page.ts';
import { readingText } from '../i18n/reading.ts';
import type { Session } from '../player/session.ts';
import { LONGEST_SAVED } from './autosave.ts';
import { type MenuItem, menu } from './fields.ts';
import { exportMenu, openButton } from './files.ts';
import { outputView } from './problems.ts';
import { isGraph, readingView } from './reading.ts';
import type { Workspace } from './workspace.ts';

/** Typing with no longer pause than this is undone in one go. */
const BURST_MS = 1000;

const LONGEST_TYPED = 100_000;

let burst = { at: 0 };

/** Whether `after` is another text altogether, rather than `before` with a change. */
function isReplacement(before: string, after: string): boolean {
  const old = new Set(before.split('\n'));
  const lines = after.split('\n').filter((line) => line.trim() !== '');
  return (
    lines.filter((line) => !old.has(line)).length > Math.max(lines.length / 2, 1) ||
    lines.length === 0
  );
}

function type(session: Session, input: string): void {
  if (Date.now() - burst.at > BURST_MS) burst = { at: 0 };
  burst.at = Date.now();
  if (isReplacement(session.doc.input, input)) replace(session, input);
  else session.change({ input }, burst);
}

/** The old places, ends and guesses belong to the old text. */
function replace(session: Session, input: string): void {
  const { doc } = session;
  const format = doc.mode === 'problem' ? doc.format : 'auto';
  session.open({ ...doc, input, format, reading: {}, positions: [], source: '', target: '' });
}

/** The input as text, with line numbers and the faulty line marked. */
function textBox(session: Session, language: Language): TemplateResult {
  const { doc, error } = session;
  if (doc.input.length > LONGEST_TYPED) {
    const text = readingText[language];
    return html`<p>${text.large((doc.input.length / 1e6).toFixed(1))} ${doc.input.length > LONGEST_SAVED ? text.unsaved : ''}</p>
      <pre tabindex="0">${doc.input.slice(0, 1500)}</pre>
      <button @click=${(): void => type(session, '')}>${text.clear}</button>`;
  }
  // A large paste would freeze the text area before any handler of input ran.
  const paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= LONGEST_TYPED) return;
    event.preventDefault();
    replace(session, pasted);
  };
  return html`<div class="text-box">
    <div class="text-lines" aria-hidden="true">
      ${doc.input.split(/\r\n?|\n/).map((line, at) => html`<div class=${error?.line === at + 1 ? 'faulty' : ''}>${line}</div>`)}
    </div>
    <textarea id="text" aria-label=${pageText[language].text} aria-describedby="text-help text-status" aria-invalid=${error !== null}
      wrap="off" spellcheck="false" autocapitalize="off" .value=${live(doc.input.replace(/\r\n?/g, '\n'))} @paste=${paste}
      @input=${({ target }: Event): void => type(session, (target as HTMLTextAreaElement).value)}></textarea>
  </div>`;
}

export function textPanel(workspace: Workspace): TemplateResult {
  const { session, language, mode } = workspace;
  const text = pageText[language];
  const { shown } = session;
  const relayout = (layout: LayoutName): unknown =>
    session.open({ ...session.doc, layout, positions: [] }, session.step);
  const layouts = LAYOUT_NAMES.map(
    (name): MenuItem => [name, text.layouts[name], (): unknown => relayout(name)],
  );
  return html`
    <p id="text-help" class="quiet">${text.textHelp[session.doc.format === 'city' ? 'city' : mode]}</p>
    ${textBox(session, language)}
    ${readingView(session, language)}
    ${outputView(workspace)}
    <div class="text-actions">
      ${openButton(workspace)}
      ${shown && isGraph(shown.recording) ? exportMenu(workspace, shown.doc) : nothing}
      ${shown?.recording.kind === 'graph' ? menu('layout', text.arrange, layouts) : nothing}
    </div>`;
}
