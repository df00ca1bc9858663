// The tab in which a student asks why an answer is wrong.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Report } from '../../wasm/src/check.ts';
import { findingText, findingWords, progressText } from '../../wasm/src/messages/findings.ts';
import type { Language } from '../../wasm/src/messages/index.ts';
import { mistakeName, mistakeText } from '../../wasm/src/messages/mistakes.ts';
import { checkText } from '../i18n/check.ts';
import { explain } from '../i18n/player.ts';
import type { Checker, State } from './checker.ts';

const LONGEST_SHOWN = 5000;

export interface CheckHost {
  checker: Checker;
  language: Language;
  problem: string;
  /** The input on show. */
  input: string;
  /** Puts an input into the player; with a mistake, that one's run beside the right one. */
  open(input: string, mistake?: string): unknown;
}

let hasCode = true;
let pastedOutput = '';

/** A mistake with its explanation, and the way to watch it. */
export function mistakeCard(
  mistake: string,
  language: Language,
  play: () => unknown,
  heading = '',
): TemplateResult {
  const { title, explanation } = mistakeText(mistake, language);
  return html`<div class="mistake-card" data-mistake=${mistakeName(mistake)}>
    <p>${heading ? html`<span class="quiet">${heading}</span> ` : nothing}<b>${title}</b></p>
    <p>${explanation}</p>
    <button aria-label="${checkText[language].playBeside}: ${title}" @click=${play}>${checkText[language].playBeside}</button>
  </div>`;
}

function reportView(report: Report, { language, open, input: shown }: CheckHost): TemplateResult {
  const [words, text] = [findingWords[language], checkText[language]];
  const { verdict, input, tests, forms } = report;
  if (verdict === 'passed' && tests === 0)
    return html`<p class="verdict passed">${text.rightOutput}</p>`;
  const part = (name: 'input' | 'expected' | 'actual'): TemplateResult => {
    const whole = report[name] ?? '';
    return html`<div><span class="quiet">${words[name]}</span>
      <pre id="check-${name}" tabindex="0">${whole.slice(0, LONGEST_SHOWN)}${whole.length > LONGEST_SHOWN ? '…' : ''}</pre></div>`;
  };
  const heading = html`<p class="verdict ${verdict}">${words.verdicts[verdict]}</p>
    <p id="finding">${findingText(report, language).join(' ')}</p>`;
  if (input === null) return heading;
  return html`${heading}
    <div class="evidence">${part('input')}${part('expected')}${part('actual')}</div>
    <div class="text-actions">
      <button @click=${(): unknown => navigator.clipboard?.writeText(input)}>${text.copyInput}</button>
      ${input === shown ? nothing : html`<button @click=${(): unknown => open(input)}>${text.show}</button>`}
    </div>
    ${forms.map((form) => mistakeCard(form, language, () => open(input, form), words.consistent))}
    ${verdict === 'wrong' && forms.length === 0 ? html`<p class="quiet">${text.unknown}</p>` : nothing}`;
}

function stateView(state: State | undefined, host: CheckHost): TemplateResult | typeof nothing {
  const { language } = host;
  if (!state) return nothing;
  if (state.phase === 'done') return reportView(state.report, host);
  if (state.phase === 'failed') {
    const { error } = state;
    return html`<p class="error">${error.code === 'no-python' ? checkText[language].noPython : explain(error, language)}</p>`;
  }
  const [said, share] =
    state.phase === 'loading'
      ? [checkText[language][state.share === undefined ? 'starting' : 'downloading'], state.share]
      : [progressText(state, language), state.planned && state.done / state.planned];
  return html`<label><progress value=${share ?? nothing}></progress> ${said}</label>`;
}

/** Tab is left to move the focus, so only Enter helps with the indentation. */
function keepIndent(event: KeyboardEvent): void {
  const box = event.target as HTMLTextAreaElement;
  if (event.key !== 'Enter' || event.isComposing || event.ctrlKey || event.metaKey) return;
  const line = box.value.slice(0, box.selectionStart).split('\n').at(-1) ?? '';
  event.preventDefault();
  // Unlike setting the value, this keeps the box's own undo.
  document.execCommand(
    'insertText',
    false,
    `\n${/^\s*/.exec(line)?.[0]}${line.endsWith(':') ? '    ' : ''}`,
  );
}

/** The line of an exception is selected, so that it can be found in a box without numbers. */
function showLine(line: number): void {
  const box = document.querySelector<HTMLTextAreaElement>('#code');
  const lines = box?.value.split('\n') ?? [];
  if (!box || line < 1 || line > lines.length) return;
  const end = lines.slice(0, line).join('\n').length;
  box.focus({ preventScroll: true });
  box.setSelectionRange(end - lines[line - 1].trimStart().length, end);
  box.scrollTop = (box.scrollHeight * (line - 1)) / lines.length - box.clientHeight / 2;
}

export function checkPanel(host: CheckHost): TemplateResult {
  const { checker, language, problem } = host;
  const text = checkText[language];
  const typed = ({ target }: Event): string => (target as HTMLTextAreaElement).value;
  const start = async (): Promise<void> => {
    const report = await (hasCode
      ? checker.checkCode(problem)
      : checker.checkOutput(problem, host.input, pastedOutput));
    if (report?.input && hasCode) await host.open(report.input);
    showLine(report?.fault?.line ?? 0);
    document.querySelector('#check-result')?.scrollIntoView({ block: 'nearest' });
  };
  const way = (code: boolean, title: string): TemplateResult => {
    const choose = (): void => {
      hasCode = code;
      checker.changed();
    };
    return html`<button data-way=${code ? 'code' : 'output'} aria-pressed=${code === hasCode} @click=${choose}>${title}</button>`;
  };
  const keepOutput = (event: Event): void => {
    pastedOutput = typed(event);
  };
  const box = hasCode
    ? html`<textarea id="code" aria-label=${text.code} placeholder=${text.pasteCode} wrap="off" spellcheck="false" autocapitalize="off"
        .value=${live(checker.code(problem))} @keydown=${keepIndent} @input=${(event: Event): void => checker.write(problem, typed(event))}></textarea>`
    : html`<textarea id="own-output" aria-label=${text.output} placeholder=${text.pasteOutput} spellcheck="false"
        .value=${pastedOutput} @input=${keepOutput}></textarea>`;
  return html`<span class="segments">${way(true, text.code)}${way(false, text.output)}</span>
    ${box}
    <div class="check-actions">
      ${
        checker.busy
          ? html`<button id="stop-check" @click=${(): void => checker.cancel()}>${text.stop}</button>`
          : html`<button id="check" class="primary" ?disabled=${hasCode && checker.code(problem).trim() === ''} @click=${start}>${text.check}</button>`
      }
      <span class="quiet">${hasCode ? (checker.unsaved ? text.unsaved : text.privacy) : text.outputHelp}</span>
    </div>
    <div id="check-result" role="status" aria-busy=${checker.busy}>${stateView(checker.states.get(problem), host)}</div>
    <p class="quiet">${text.otherLanguages} <code>pathlight check ${problem} -- ./a.out</code></p>`;
}
