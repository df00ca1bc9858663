// One step laid out as a slide, around the picture that its mode draws.

import { type SVGTemplateResult, svg } from 'lit';
import { panelText } from '../../locales/figure.ts';
import { shareText } from '../../locales/page.ts';
import { nameOrder } from '../../modes/name-order.ts';
import type { Story } from '../../modes/story.ts';
import type { Drawing } from '../figure.ts';
import { drawnKey, KEY_LINE, legendItems } from '../key.ts';
import { placed } from '../layout.ts';
import { MATRIX_WIDTH, matrixSide, matrixWithin } from '../matrix.ts';
import { stepPicture, widthOf, wrapped } from '../parts.ts';
import { BOTTOM, MARGIN, SLIDE, type Slide, TOP } from './deck.ts';

const WIDTH = SLIDE.width - 2 * MARGIN;
/** The key has a line under the picture. */
const HEIGHT = BOTTOM - TOP - 28;
const COLUMN = 124;
const GAP = 12;
const MOST_QUEUED = 11;
const MOST_DISTANCES = 22;

interface Column {
  head: string;
  look: string;
  rows: string[];
}

/** The size, up to `size`, at which `text` fits in a line. */
const fitted = (text: string, size: number, width: number): number =>
  Math.min(size, (size * width) / widthOf(text, size));

/** Every step of a run has the same columns, so the picture's room never changes. */
function columnsAt(story: Story, step: number): Column[] {
  const scene = story.at(step);
  const { recording, replay } = scene;
  const text = panelText[story.language];
  const columns: Column[] = [];
  const queue = story.queueItems(MOST_QUEUED);
  if (queue?.length) columns.push({ head: story.queueName, look: 'queued', rows: queue });
  else if (queue) columns.push({ head: story.queueName, look: 'unseen', rows: [text.empty] });
  const { labels = [], isMatrix } = story.mode.distanceTable?.(recording) ?? {};
  const distances = {
    head: shareText[story.language].panels.distances,
    cell: (vertex: number): string => story.number(replay.get('distance', vertex)),
  };
  const own = story.mode.columns?.(scene);
  const count = own ? (story.mode.drawnSize?.(recording).vertices ?? 0) : labels.length;
  if (count === 0 || count > MOST_DISTANCES) return columns;
  const names = Array.from({ length: count }, (_, vertex) => story.label(vertex));
  const vertices = nameOrder(names);
  for (const { head, cell } of own ?? (isMatrix ? [] : [distances])) {
    const rows = vertices.map((vertex) => `${names[vertex]}: ${cell(vertex)}`);
    columns.push({ head, look: 'unseen', rows });
  }
  return columns;
}

function columnView({ head, look, rows }: Column, x: number): SVGTemplateResult {
  const pitch = Math.min(30, (HEIGHT - 32) / rows.length);
  const middle = x + COLUMN / 2;
  const heads = wrapped(head, 13, COLUMN * 1.15);
  const row = (text: string, top: number): SVGTemplateResult =>
    svg`<rect class="shape" x=${x} y=${top} width=${COLUMN} height=${pitch * 0.84} rx="4" />
      <text class="on-shape" x=${middle} y=${top + pitch * 0.42} dy=".35em" font-size=${fitted(text, Math.min(15, pitch * 0.7), COLUMN - 12)}>${text}</text>`;
  return svg`${heads.map((line, at) => svg`<text class="figure-quiet" font-size="13" text-anchor="middle" x=${middle} y=${24 - 15 * (heads.length - 1 - at)}>${line}</text>`)}
    <g class=${look}>${rows.map((text, at) => row(text, 32 + at * pitch))}</g>`;
}

/** The title and the sentence, which each format sets in its own way. */
export function slideWords(story: Story, step: number): Omit<Slide, 'marks'> {
  const title = `${story.title} · ${step} / ${story.lastStep}`;
  const sentence = [story.warning, story.caption(step)].filter(Boolean).join(' — ');
  const fits = (size: number): boolean =>
    wrapped(sentence, size, WIDTH).length * size * 1.25 <= SLIDE.height - BOTTOM - 12;
  const sentenceSize = [20, 17, 14].find(fits) ?? 11;
  return { title, titleSize: fitted(title, 26, WIDTH * 0.85), sentence, sentenceSize };
}

/** All that lies between the title and the sentence. */
export function slideBody(story: Story, step: number): Drawing {
  const columns = columnsAt(story, step);
  const width = WIDTH - columns.length * (COLUMN + GAP) - (matrixSide(story) ? MATRIX_WIDTH : 0);
  const content = svg`<g transform="translate(${MARGIN} ${TOP})">
    ${stepPicture(story, step, { width, height: HEIGHT })}
    ${matrixWithin(story, { width: WIDTH, height: HEIGHT })}
    ${columns.map((column, at) => columnView(column, width + GAP + at * (COLUMN + GAP)))}
    ${placed(drawnKey(legendItems(story, step), Infinity).content, 0, HEIGHT + 14 - KEY_LINE / 2)}</g>`;
  return { size: SLIDE, content };
}

/** For the preview and for print. */
export function wholeSlide(story: Story, step: number): Drawing {
  const { title, titleSize, sentence, sentenceSize } = slideWords(story, step);
  const content = svg`<rect fill="#fff" width=${SLIDE.width} height=${SLIDE.height} />
    <text class="figure-ink" font-weight="700" font-size=${titleSize} x=${MARGIN} y=${TOP - 18}>${title}</text>
    ${slideBody(story, step).content}
    ${wrapped(sentence, sentenceSize, WIDTH).map(
      (line, at) =>
        svg`<text class="figure-ink" font-size=${sentenceSize} x=${MARGIN} y=${BOTTOM + (at + 1) * sentenceSize * 1.25}>${line}</text>`,
    )}`;
  return { size: SLIDE, content };
}
