// An exercise's steps as boxes. A step is a row that wraps, so that it suits a phone too.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LONGEST_ANSWER } from '../../document/hand-in.ts';
import { homeworkText } from '../../locales/homework.ts';
import { teachText } from '../../locales/page.ts';
import type { Paper, Step } from './paper.ts';
import { typedIn } from './screen.ts';

interface Boxes {
  /** Without it they are only read. */
  write?(box: number, text: string): void;
  wrong?: number[];
  extra?: unknown;
}

function toNextBox(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.isComposing) return;
  const boxes = [...document.querySelectorAll<HTMLElement>('.step input:not([readonly])')];
  boxes[boxes.indexOf(event.target as HTMLElement) + 1]?.focus();
}

export function stepView(
  { title, labels, table }: Step,
  texts: string[],
  { write, wrong, extra }: Boxes = {},
): TemplateResult {
  const boxView = (label: string, box: number): TemplateResult =>
    html`<label><span>${label}</span><input .value=${live(texts[box])} ?readonly=${!write} maxlength=${LONGEST_ANSWER}
      aria-invalid=${wrong?.includes(box) || nothing} autocomplete="off" autocapitalize="characters" spellcheck="false" enterkeyhint="next"
      @input=${(event: Event): unknown => write?.(box, typedIn(event))} @keydown=${toNextBox}
      @focus=${({ target }: Event): void => (target as HTMLInputElement).select()} /></label>`;
  return html`<div class="step" role="group" aria-label=${title}><b>${title}</b>${extra}
    <div class="boxes ${table.isOneStep ? 'matrix-boxes' : ''} ${table.endsWide ? 'ends-wide' : ''}" style="--side: ${table.rows.length}">${labels.map(boxView)}</div>
  </div>`;
}

export function taskOf({ task, edges, story }: Paper): TemplateResult {
  return html`<p>${task}</p>${edges ? html`<p>${teachText[story.language].sheet.edges}: ${edges}</p>` : nothing}`;
}

export function stepsView(
  { given, steps, model, story }: Paper,
  written: string[][],
  write: (step: number, box: number, text: string) => void,
): TemplateResult {
  /** Most distances stay as they were, so a step can start from the one above. */
  const carry = (at: number): void => {
    const [{ labels, table }, above] = [steps[at], written[at - 1] ?? given?.key];
    for (const [box, label] of labels.entries()) {
      const isDistance = table.isOneStep || model.names.includes(label);
      if (isDistance && !written[at][box]) write(at, box, above[box]);
    }
  };
  const carryButton = (at: number): TemplateResult =>
    html`<button class="carry" @click=${(): void => carry(at)}>${homeworkText[story.language].carry}</button>`;
  return html`${given && stepView(given, given.key)}
    ${steps.map((step, at) => stepView(step, written[at], { write: (box, text) => write(at, box, text), extra: given && carryButton(at) }))}`;
}
