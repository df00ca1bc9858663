// What waits, drawn as a tube with arrows where entries go in and come out.

import { nothing, svg } from 'lit';
import { searchOf } from '../../wasm/src/web.ts';
import { shortNames } from '../layout/text.ts';
import { panelText } from '../locales/figure.ts';
import type { Story } from '../modes/story.ts';
import { orderText, showsKeys } from '../views/panels/queue.ts';
import type { Drawing } from './figure.ts';
import { widthOf } from './parts.ts';

const TOP = 22;
const TUBE = 48;
/** The room at each end, for its arrows. */
const MOUTH = 30;
const MOST_ENTRIES = 16;

const leftward = (x: number, y: number): string => `M${x + 20} ${y}h-20m5-4l-5 4 5 4`;
const rightward = (x: number, y: number): string => `M${x} ${y}h20m-5-4l5 4-5 4`;

/** The front is on the left. A heap has no back, and a stack's is closed. */
function ends(kind: string, width: number): string {
  const [middle, back] = [TOP + TUBE / 2, width - 20];
  const bothWays = (x: number): string => leftward(x, middle - 8) + rightward(x, middle + 8);
  if (kind === 'deque') return bothWays(0) + leftward(back, middle);
  if (kind === 'stack') return `${bothWays(0)}M${width - MOUTH} ${TOP}v${TUBE}`;
  return leftward(0, middle) + (kind === 'heap' ? '' : leftward(back, middle));
}

/** Of the step last asked for. `names` are the vertices' as the picture has them, if it does. */
export function drawnQueue(story: Story, names: string[], width: number): Drawing {
  const { replay, outcome, language } = story;
  const text = panelText[language];
  const kind = outcome.recording.own ? 'queue' : searchOf(outcome.recording).frontier;
  const order = orderText(kind, language);
  const { entries, total } = replay.queue(MOST_ENTRIES);
  const end = width - MOUTH - widthOf(text.more(total), 13) * 1.15 - 12;
  const boxes = [];
  let x = MOUTH + 4;
  for (const { vertex, key, stale } of entries) {
    const name = names[vertex] ?? story.label(vertex);
    const label = widthOf(name, 14) > 200 ? shortNames([name])[0] : name;
    const note = [showsKeys(outcome.recording) && story.number(key), stale && text.stale]
      .filter(Boolean)
      .join(' · ');
    const across = Math.max(widthOf(label, 14), widthOf(note, 12), 24) * 1.15 + 12;
    if (x + across > end) break;
    boxes.push(svg`<g class=${stale ? 'unseen' : 'queued'} transform="translate(${x + across / 2} ${TOP + TUBE / 2})">
      <rect class="shape figure-swatch" x=${-across / 2} y="-20" width=${across} height="40" rx="4" />
      <text class="on-shape" font-size="14" font-weight="600" y=${note ? -8 : 0} dy=".35em">${label}</text>
      ${note ? svg`<text class="on-shape" font-size="12" y="10" dy=".35em">${note}</text>` : nothing}</g>`);
    x += across + 5;
  }
  const rest = total === 0 ? text.empty : total > boxes.length && text.more(total - boxes.length);
  const rails = [TOP, TOP + TUBE].map((y) => `M${MOUTH} ${y}H${width - MOUTH}`).join('');
  return {
    size: { width, height: TOP + TUBE },
    content: svg`<text class="figure-quiet" font-size="13" y="13">${story.queueName} · ${order}</text>
      <path class="figure-line" d=${rails + ends(kind, width)} /><g class="figure-queue">${boxes}</g>
      ${rest ? svg`<text class="figure-quiet" font-size="13" x=${x + 4} y=${TOP + TUBE / 2} dy=".35em">${rest}</text>` : nothing}`,
  };
}
