// Several algorithms on one input, each in a small picture at its end.

import { svg } from 'lit';
import { searchOf } from '../../wasm/src/web.ts';
import { textWidth } from '../layout/text.ts';
import { adviserText, shareText } from '../locales/page.ts';
import { Story } from '../modes/story.ts';
import { drawnBox, roomyPicture } from './bare.ts';
import type { Drawing } from './figure.ts';
import { fullKey } from './key.ts';
import { flowed, MARGIN, paragraph, placed, stacked } from './layout.ts';
import { MATRIX_WIDTH, matrix, matrixSide } from './parts.ts';
import { abreast, headed, workDone } from './side-by-side.ts';

/** An algorithm that cannot run on the input. */
export interface RuledOut {
  name: string;
  reason: string;
}

export type Entrant = Story | RuledOut;

const HALF = 400;
const WIDTH = 2 * HALF;
/** A graph of more vertices needs the whole width to be read. A long label counts as several. */
const MOST_IN_HALF = 12;
const EMS_IN_VERTEX = 2;

function isCrowded(story: Story): boolean {
  const length = story.mode.drawnSize?.(story.outcome.recording).vertices ?? 0;
  const rooms = Array.from({ length }, (_, at) => textWidth(story.label(at), 1) / EMS_IN_VERTEX);
  return rooms.reduce((sum, room) => sum + Math.max(room, 1), 0) > MOST_IN_HALF;
}

const isWide = (entrant: Entrant): boolean =>
  entrant instanceof Story && (matrixSide(entrant) > 0 || isCrowded(entrant));

const indented = ({ size, content }: Drawing, width: number): Drawing => ({
  size: { width, height: size.height + 10 },
  content: placed(content, MARGIN, 0),
});

/** What the colours mean that are left at the end of a run. */
const meanings = (story: Story): string =>
  story.mode
    .legend(story.at(story.lastStep))
    .flatMap(({ look, text }) => (look === 'queued' || look === 'current' ? [] : text))
    .join();

const keyOf = (story: Story, width: number): Drawing =>
  indented(fullKey(story, story.lastStep, width - 2 * MARGIN), width);

/** A matrix stands beside its graph, or below one that takes the whole width. */
function lastPicture(story: Story, width: number): Drawing {
  const [across, down] = isCrowded(story) ? [width, 560] : [HALF, story.mode.isFlat ? 290 : 330];
  const room = { width: across - MARGIN, height: down };
  const box = drawnBox(story, [story.lastStep], room);
  const picture = {
    size: { width: across, height: box.height + 16 },
    content: placed(roomyPicture(story, story.lastStep, room), MARGIN / 2, 8 - box.y),
  };
  if (matrixSide(story) === 0) return picture;
  const table = {
    size: { width: HALF, height: MATRIX_WIDTH + 8 },
    content: svg`${matrix(story, { width: (HALF + MATRIX_WIDTH) / 2, height: MATRIX_WIDTH })}`,
  };
  return flowed([picture, table], width, 0);
}

/** `keyed` is the run whose key heads the image. */
function runSide(story: Story, keyed: Story): Drawing {
  const width = isWide(story) ? WIDTH : HALF;
  const bounds: Record<string, string> = adviserText[story.language].bounds;
  const bound = bounds[searchOf(story.outcome.recording).name];
  const line = [...(bound ? [bound] : []), ...workDone(story, story.lastStep)].join(' · ');
  const answer = story.mode.result(story.at(story.lastStep));
  const parts = [
    lastPicture(story, width),
    ...(meanings(story) === meanings(keyed) ? [] : [keyOf(story, width)]),
    indented(paragraph(answer, 15, width, 'figure-ink'), width),
  ];
  return headed(story.name, line, stacked(parts, 0), width);
}

/** Two to a row, in their order, unless one needs a row to itself. */
function rowsOf(entrants: Entrant[]): Entrant[][] {
  const rows: Entrant[][] = [];
  for (const entrant of entrants) {
    const last = rows.at(-1);
    if (last?.length === 1 && !isWide(last[0]) && !isWide(entrant)) last.push(entrant);
    else rows.push([entrant]);
  }
  return rows;
}

/** `own` is the run on show, which has the author's caption. */
export function lineUp(entrants: Entrant[], own: Story): Drawing {
  const keyed = entrants.find((entrant) => entrant instanceof Story);
  const side = (entrant: Entrant): Drawing => {
    if (entrant instanceof Story) return runSide(entrant, keyed ?? entrant);
    const reason = paragraph(entrant.reason, 15, HALF, 'figure-ink');
    return headed(entrant.name, shareText[own.language].ruledOut, indented(reason, HALF), HALF);
  };
  const { caption } = own.outcome.doc;
  const rule = {
    size: { width: WIDTH, height: 1 },
    content: svg`<path class="figure-rule" d="M${MARGIN} 0H${WIDTH - MARGIN}" />`,
  };
  const top = [
    ...(caption ? [indented(paragraph(caption, 16, WIDTH - 2 * MARGIN, 'figure-ink'), WIDTH)] : []),
    ...(keyed ? [keyOf(keyed, WIDTH)] : []),
  ];
  const rows = rowsOf(entrants).flatMap((row) => [rule, abreast(row.map(side))]);
  const { size, content } = stacked([...top, ...rows.slice(top.length > 0 ? 0 : 1)], 0);
  const height = Math.ceil(size.height) + MARGIN;
  return {
    size: { width: WIDTH, height },
    content: svg`<rect class="figure-paper" width=${WIDTH} height=${height} />${placed(content, 0, 12)}`,
  };
}
