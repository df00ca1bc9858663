// Several algorithms on one input, each in a small picture at its end.

import { svg } from 'lit';
import { searchOf } from '../../wasm/src/web.ts';
import { textWidth } from '../layout/text.ts';
import { adviserText, shareText } from '../locales/page.ts';
import { Story } from '../modes/story.ts';
import { drawnBox, roomyPicture } from './bare.ts';
import type { Drawing } from './figure.ts';
import { drawnKey, keyer } from './key.ts';
import { flowed, MARGIN, paragraph, placed, stacked } from './layout.ts';
import { drawnMatrix, matrixMarks, matrixSide } from './matrix.ts';
import { roomFor } from './room.ts';
import { abreast, headed, workDone } from './side-by-side.ts';

/** An algorithm that cannot run on the input. */
export interface RuledOut {
  name: string;
  reason: string;
}

export type Entrant = Story | RuledOut;

interface Run {
  story: Story;
  picture: Drawing;
}

type Side = Run | RuledOut;

const HALF = 400;
/** Unless a picture needs more. */
const WIDTH = 2 * HALF;
/** A graph of more vertices needs the whole width to be read. A long label counts as several. */
const MOST_IN_HALF = 12;
const EMS_IN_VERTEX = 2;

function isCrowded(story: Story): boolean {
  const length = story.mode.drawnSize?.(story.outcome.recording).vertices ?? 0;
  const rooms = Array.from({ length }, (_, at) => textWidth(story.label(at), 1) / EMS_IN_VERTEX);
  return rooms.reduce((sum, room) => sum + Math.max(room, 1), 0) > MOST_IN_HALF;
}

const isRun = (side: Side): side is Run => 'story' in side;
const isWide = (side: Side): boolean => isRun(side) && side.picture.size.width > HALF;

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

/** Of the runs' last steps. A mark that several of them draw is named once. */
function keyOf(runs: Run[], width: number): Drawing {
  const marks = runs.flatMap(({ story, picture }) =>
    keyer(story, [story.lastStep], () => picture.content, matrixMarks(story))(story.lastStep),
  );
  const once = new Map(marks.map((mark) => [`${mark.drawn} ${mark.text}`, mark]));
  return indented(drawnKey([...once.values()], width - 2 * MARGIN), width);
}

/** A matrix stands beside its graph, or below one that takes the whole width. */
function lastPicture(story: Story): Drawing {
  const [across, down] = isCrowded(story) ? [WIDTH, 560] : [HALF, story.mode.isFlat ? 290 : 330];
  const { screen } = roomFor(story, [story.lastStep], { width: across - MARGIN, height: down });
  const box = drawnBox(story, [story.lastStep], screen);
  const width = Math.max(across, box.width + MARGIN);
  const picture = {
    size: { width, height: box.height + 16 },
    content: placed(
      roomyPicture(story, story.lastStep, screen),
      (width - box.width) / 2 - box.x,
      8 - box.y,
    ),
  };
  if (matrixSide(story) === 0) return picture;
  const { size, content } = drawnMatrix(story);
  const room = Math.max(size.width + 2 * MARGIN, width);
  const table = {
    size: { width: room, height: size.height + 8 },
    content: placed(content, (room - size.width) / 2, 0),
  };
  return flowed([picture, table], WIDTH, 0);
}

/** `whole` is the image's width. A run that `isKeyed` has its key at the head of the image. */
function runSide(run: Run, whole: number, isKeyed: boolean): Drawing {
  const { story, picture } = run;
  const width = isWide(run) ? whole : HALF;
  const bounds: Record<string, string> = adviserText[story.language].bounds;
  const bound = bounds[searchOf(story.outcome.recording).name];
  const line = [...(bound ? [bound] : []), ...workDone(story, story.lastStep)].join(' · ');
  const answer = story.mode.result(story.at(story.lastStep));
  const parts = [
    { ...picture, content: placed(picture.content, (width - picture.size.width) / 2, 0) },
    ...(isKeyed ? [] : [keyOf([run], width)]),
    indented(paragraph(answer, 15, width, 'figure-ink'), width),
  ];
  return headed(story.name, line, stacked(parts, 0), width);
}

/** Two to a row, in their order, unless one needs a row to itself. */
function rowsOf(entrants: Side[]): Side[][] {
  const rows: Side[][] = [];
  for (const entrant of entrants) {
    const last = rows.at(-1);
    if (last?.length === 1 && !isWide(last[0]) && !isWide(entrant)) last.push(entrant);
    else rows.push([entrant]);
  }
  return rows;
}

/** `own` is the run on show, which has the author's caption. */
export function lineUp(entrants: Entrant[], own: Story): Drawing {
  const sides = entrants.map(
    (one): Side => (one instanceof Story ? { story: one, picture: lastPicture(one) } : one),
  );
  const runs = sides.filter(isRun);
  const keyed = runs.filter(({ story }) => meanings(story) === meanings(runs[0].story));
  const width = Math.max(WIDTH, ...runs.map(({ picture }) => picture.size.width));
  const side = (entrant: Side): Drawing => {
    if (isRun(entrant)) return runSide(entrant, width, keyed.includes(entrant));
    const reason = paragraph(entrant.reason, 15, HALF, 'figure-ink');
    return headed(entrant.name, shareText[own.language].ruledOut, indented(reason, HALF), HALF);
  };
  const { caption } = own.outcome.doc;
  const rule = {
    size: { width, height: 1 },
    content: svg`<path class="figure-rule" d="M${MARGIN} 0H${width - MARGIN}" />`,
  };
  const top = [
    ...(caption ? [indented(paragraph(caption, 16, width - 2 * MARGIN, 'figure-ink'), width)] : []),
    ...(keyed.length > 0 ? [keyOf(keyed, width)] : []),
  ];
  const rows = rowsOf(sides).flatMap((row) => [rule, abreast(row.map(side))]);
  const { size, content } = stacked([...top, ...rows.slice(top.length > 0 ? 0 : 1)], 0);
  const height = Math.ceil(size.height) + MARGIN;
  return {
    size: { width, height },
    content: svg`<rect class="figure-paper" width=${width} height=${height} />${placed(content, 0, 12)}`,
  };
}
