import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LAYOUT_NAMES } from '../../document/doc.ts';
import { pageText, readingText } from '../../locales/page.ts';
import { pageModeOf } from '../../modes/page.ts';
import { type MenuItem, menu } from '../../views/controls/menu.ts';
import { outputView, statementView } from '../practice/problems.ts';
import { LONGEST_KEPT } from '../work/library.ts';
import { typeText } from '../work/typing.ts';
import type { Workspace } from '../work/workspace.ts';
import { exportMenu, openButton } from './files.ts';
import { formatOf, readingView } from './reading.ts';
import { twoReadingsView } from './two-readings.ts';

const LONGEST_TYPED = 100_000;

function isAllSelected({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): boolean {
  return (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() === '';
}

/** Known only before the box changes. */
let wasAllSelected = false;

/** The input as text, with line numbers and the faulty line marked. */
export function textBox(workspace: Workspace): TemplateResult {
  const { session, language } = workspace;
  const { doc, error } = session;
  if (doc.input.length > LONGEST_TYPED) {
    const text = readingText[language];
    return html`<p>${text.large(((doc.whole?.blob.size ?? doc.input.length) / 1e6).toFixed(1))} ${doc.input.length > LONGEST_KEPT ? text.unsaved : ''}</p>
      <pre tabindex="0">${doc.input.slice(0, 1500)}</pre>
      <button @click=${(): void => typeText(session, '')}>${text.clear}</button>`;
  }
  // A large paste would freeze the text area before any handler of input ran.
  const paste = (event: ClipboardEvent): void => {
    const box = event.target as HTMLTextAreaElement;
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= LONGEST_TYPED) return;
    event.preventDefault();
    const [head, tail] = [
      box.value.slice(0, box.selectionStart),
      box.value.slice(box.selectionEnd),
    ];
    typeText(session, head + pasted + tail, isAllSelected(box));
  };
  // The box's own history, reached by a menu or a shake, knows nothing of edits on the picture.
  const before = (event: InputEvent): void => {
    const box = event.target as HTMLTextAreaElement;
    wasAllSelected = isAllSelected(box);
    if (!event.inputType.startsWith('history')) return;
    event.preventDefault();
    if (box.matches(':focus')) void session[event.inputType === 'historyUndo' ? 'undo' : 'redo']();
  };
  const typed = ({ target, inputType }: InputEvent): void => {
    if (inputType?.startsWith('history')) workspace.changed();
    else typeText(session, (target as HTMLTextAreaElement).value, wasAllSelected);
  };
  return html`<div class="text-box">
    <div class="text-lines" aria-hidden="true">
      ${doc.input.split(/\r\n?|\n/).map((line, at) => html`<div class=${error?.line === at + 1 ? 'faulty' : ''}>${line}</div>`)}
    </div>
    <textarea id="text" aria-label=${pageText[language].text} aria-describedby="text-help text-status" aria-invalid=${error !== null}
      wrap="off" spellcheck="false" autocapitalize="off" .value=${live(doc.input.replace(/\r\n?/g, '\n'))}
      @paste=${paste} @beforeinput=${before} @input=${typed}></textarea>
  </div>`;
}

export function textPanel(workspace: Workspace): TemplateResult {
  const { session, language, desk } = workspace;
  const text = pageText[language];
  const { shown } = session;
  const layouts = LAYOUT_NAMES.map(
    (layout): MenuItem => [
      layout,
      text.layouts[layout],
      (): unknown => session.restart({ layout, positions: [] }, session.step),
    ],
  );
  return html`
    <p id="text-help" class="quiet">${desk.helpFor?.(session.doc, language) ?? desk.words[language].help}</p>
    ${statementView(workspace)}
    ${textBox(workspace)}
    ${twoReadingsView(workspace)}
    ${readingView(session, language)}
    ${outputView(workspace)}
    <div class="text-actions">
      ${openButton(workspace)}
      ${formatOf(session) ? exportMenu(workspace) : nothing}
      ${shown && pageModeOf(shown.recording).drawnSize ? menu('layout', text.arrange, layouts) : nothing}
    </div>`;
}
