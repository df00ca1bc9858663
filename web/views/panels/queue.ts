import { html } from 'lit';
import { panelText } from '../../i18n/panels.ts';
import type { Panel } from '../../modes/mode.ts';
import type { Scene } from '../scene.ts';

const MOST_SHOWN = 12;

export interface QueueLook {
  kind: 'queue' | 'deque' | 'heap';
  label(vertex: number): string;
  number(value: bigint): string;
}

export function queueKind(algorithm: string): QueueLook['kind'] {
  return algorithm === 'bfs' ? 'queue' : algorithm === 'zero-one-bfs' ? 'deque' : 'heap';
}

/** What waits, in the order in which it will come out. */
export function queuePanel({ replay, language }: Scene, { kind, label, number }: QueueLook): Panel {
  const text = panelText[language];
  const { entries, total } = replay.queue(MOST_SHOWN);
  const { step } = replay;
  const chips = entries.map(({ vertex, key, stale }) => {
    const fresh = step.kind === 'improve' && step.to === vertex && !stale;
    return html`<li class="chip ${stale ? 'stale' : 'queued'} ${fresh ? 'fresh' : ''}">
      <b>${label(vertex)}</b> <span>${number(key)}</span>${stale ? html` <i>${text.stale}</i>` : ''}
    </li>`;
  });
  return {
    name: 'queue',
    title: text[kind],
    aside: kind === 'heap' ? text.smallestFirst : text.frontFirst,
    body: html`<ol class="chips">
      ${chips}
      ${total === 0 ? html`<li class="quiet">${text.empty}</li>` : ''}
      ${total > entries.length ? html`<li class="quiet">${text.more(total - entries.length)}</li>` : ''}
    </ol>`,
  };
}
