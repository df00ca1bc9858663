// The tab in which a student asks why an answer is wrong.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Language, Report } from '../../wasm/src/web.ts';
import {
  findingText,
  findingWords,
  mistakeName,
  mistakeText,
  progressText,
} from '../../wasm/src/web.ts';
import { explain } from '../locales/figure.ts';
import { checkText } from '../locales/page.ts';
import type { Attempt, Checker, Stage } from './checker.ts';

const LONGEST_SHOWN = 5000;

export interface CheckHost {
  checker: Checker;
  language: Language;
  problem: string;
  /** The input on show. */
  input: string;
  code: string;
  write(code: string): void;
  /** Changed in place. */
  checking: { hasCode: boolean; printed: string };
  /** Puts an input into the player; with a mistake, that one's run beside the right one. */
  open(input: string, mistake?: string): unknown;
  /** The same, unless the student's own input is there. */
  offer(input: string): unknown;
}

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

function stageView(stage: Stage, language: Language): TemplateResult {
  const [said, share] =
    stage.phase === 'loading'
      ? [checkText[language][stage.share === undefined ? 'starting' : 'downloading'], stage.share]
      : [progressText(stage, language), stage.planned && stage.done / stage.planned];
  return html`<label><progress value=${share ?? nothing}></progress> ${said}</label>`;
}

function verdictView(attempt: Attempt, host: CheckHost): TemplateResult | typeof nothing {
  const { checker, language } = host;
  const text = checkText[language];
  const verdict = checker.verdictOn(...attempt);
  const { task, error, made } = verdict;
  if (task) return stageView(checker.stage, language);
  if (error && error.code !== 'cancelled')
    return html`<p class="error">${error.code === 'no-python' ? text.noPython : explain(error, language)}</p>`;
  if (!made) return nothing;
  if (verdict.isMadeFrom(...attempt)) return reportView(made.value, host);
  // A failing input is still worth having in sight while the code is mended. A pass is not.
  if (made.value.verdict === 'passed') return html`<p class="old-verdict">${text.unchecked}</p>`;
  return html`<p class="old-verdict">${text.changed}</p><div class="old">${reportView(made.value, host)}</div>`;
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
  const { checker, language, problem, checking } = host;
  const { hasCode, printed } = checking;
  const text = checkText[language];
  const typed = ({ target }: Event): string => (target as HTMLTextAreaElement).value;
  const attempt: Attempt = hasCode
    ? [problem, 'code', host.code]
    : [problem, 'output', host.input, printed];
  const { task } = checker.verdictOn(...attempt);
  const start = async (): Promise<void> => {
    const report = await checker.check(...attempt);
    if (!report) return;
    if (report.input && hasCode) await host.offer(report.input);
    showLine(report.fault?.line ?? 0);
    document.querySelector('#check-result')?.scrollIntoView({ block: 'nearest' });
  };
  const way = (code: boolean, title: string): TemplateResult => {
    const choose = (): void => {
      checking.hasCode = code;
      checker.changed();
    };
    return html`<button data-way=${code ? 'code' : 'output'} aria-pressed=${code === hasCode} @click=${choose}>${title}</button>`;
  };
  const keepOutput = (event: Event): void => {
    checking.printed = typed(event);
    checker.changed();
  };
  const box = hasCode
    ? html`<textarea id="code" data-own-undo aria-label=${text.code} placeholder=${text.pasteCode} wrap="off" spellcheck="false" autocapitalize="off"
        .value=${live(host.code)} @keydown=${keepIndent} @input=${(event: Event): void => host.write(typed(event))}></textarea>`
    : html`<textarea id="own-output" data-own-undo aria-label=${text.output} placeholder=${text.pasteOutput} spellcheck="false"
        .value=${live(printed)} @input=${keepOutput}></textarea>`;
  return html`<span class="segments">${way(true, text.code)}${way(false, text.output)}</span>
    ${box}
    <div class="check-actions">
      ${
        task
          ? html`<button id="stop-check" @click=${(): void => task.cancel()}>${text.stop}</button>`
          : html`<button id="check" class="primary" ?disabled=${hasCode && host.code.trim() === ''} @click=${start}>${text.check}</button>`
      }
      <span class="quiet">${hasCode ? text.privacy : text.outputHelp}</span>
    </div>
    <div id="check-result" role="status" aria-busy=${task !== null}>${verdictView(attempt, host)}</div>
    <p class="quiet">${text.otherLanguages} <code>pathlight check ${problem} -- ./a.out</code></p>`;
}
