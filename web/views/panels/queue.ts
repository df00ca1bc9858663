import { html } from 'lit';
import { type Language, searchOf } from '../../../wasm/src/web.ts';
import { panelText } from '../../locales/figure.ts';
import type { Scene } from '../picture/scene.ts';
import type { Panel } from './panel.ts';

const MOST_SHOWN = 12;

interface Printing {
  label(vertex: number): string;
  number(value: bigint): string;
}

/** In these an entry's number is no distance, or not for long. */
export function showsKeys(recording: Scene['recording']): boolean {
  const { isDrawnOnly, frontier } = searchOf(recording);
  return !isDrawnOnly || frontier === 'heap';
}

/** Which entry comes out first. */
export function orderText(kind: string, language: Language): string {
  const text = panelText[language];
  return kind === 'heap' ? text.smallestFirst : kind === 'stack' ? text.topFirst : text.frontFirst;
}

/** What waits, in the order in which it will come out. */
export function queuePanel(
  { replay, recording, language }: Scene,
  { label, number }: Printing,
): Panel {
  const text = panelText[language];
  const kind = searchOf(recording).frontier;
  const { entries, total } = replay.queue(MOST_SHOWN);
  const { step } = replay;
  const chips = entries.map(({ vertex, key, stale }) => {
    const fresh = step.kind === 'improve' && step.to === vertex && !stale;
    return html`<li class="chip ${stale ? 'stale' : 'queued'} ${fresh ? 'fresh' : ''}">
      <b>${label(vertex)}</b> <span>${showsKeys(recording) ? number(key) : ''}</span>${stale ? html` <i>${text.stale}</i>` : ''}
    </li>`;
  });
  return {
    name: 'queue',
    title: text[kind],
    aside: orderText(kind, language),
    body: html`<ol class="chips">
      ${chips}
      ${total === 0 ? html`<li class="quiet">${text.empty}</li>` : ''}
      ${total > entries.length ? html`<li class="quiet">${text.more(total - entries.length)}</li>` : ''}
    </ol>`,
  };
}
