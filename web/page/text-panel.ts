import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LAYOUT_NAMES, type LayoutName } from '../document/doc.ts';
import { pageText } from '../i18n/page.ts';
import { explain } from '../i18n/player.ts';
import type { Session } from '../player/session.ts';
import { menu } from './fields.ts';
import type { Workspace } from './workspace.ts';

/** Typing with no longer pause than this is undone in one go. */
const BURST_MS = 1000;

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
  const { doc } = session;
  if (!isReplacement(doc.input, input)) {
    session.change({ input }, burst);
    return;
  }
  // The old places, ends and format belong to the old text.
  session.open({ ...doc, input, format: 'auto', positions: [], source: '', target: '' });
}

/** The input as text, with line numbers and the faulty line marked. */
export function textPanel({ session, language, mode }: Workspace): TemplateResult {
  const text = pageText[language];
  const { doc, error, shown } = session;
  const lines = doc.input.split('\n');
  const notes = shown?.recording.kind === 'graph' ? shown.recording.shape.notes : [];
  const relayout = (layout: LayoutName): unknown =>
    session.open({ ...doc, layout, positions: [] }, session.step);
  return html`
    <p id="text-help" class="quiet">${text.textHelp[mode]}</p>
    <div class="text-box">
      <div class="text-lines" aria-hidden="true">
        ${lines.map((line, at) => html`<div class=${error?.line === at + 1 ? 'faulty' : ''}>${line}</div>`)}
      </div>
      <textarea id="text" aria-label=${text.text} aria-describedby="text-help text-status" aria-invalid=${error !== null}
        wrap="off" spellcheck="false" autocapitalize="off" .value=${live(doc.input)}
        @input=${({ target }: Event): void => type(session, (target as HTMLTextAreaElement).value)}></textarea>
    </div>
    <p id="text-status" class=${error ? 'error' : 'quiet'}>${(error ? [error] : notes).map((note) => explain(note, language)).join(' ')}</p>
    ${
      mode === 'graph'
        ? menu(
            'layout',
            text.arrange,
            LAYOUT_NAMES.map((name) => [name, text.layouts[name], (): unknown => relayout(name)]),
          )
        : nothing
    }`;
}
