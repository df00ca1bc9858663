// What a figure holds under its sentence: the queue and the table of distances.

import { shortNames } from '../layout/text.ts';
import { panelText } from '../locales/figure.ts';
import { shareText } from '../locales/page.ts';
import type { Cell, KeyMark } from '../modes/page-mode.ts';
import type { Story } from '../modes/story.ts';
import type { Drawing } from './figure.ts';
import { stacked } from './layout.ts';
import { drawnQueue } from './queue.ts';
import { columnWidths, foldedTable, markSwatch } from './table.ts';

export type Held = 'queue' | 'distances';

export const MOST_IN_TABLE = 40;

/** A matrix is not among them, since it always stands beside its picture. */
export function holdable(story: Story): Held[] {
  const { labels = [], isMatrix } = story.mode.distanceTable?.(story.outcome.recording) ?? {};
  const fits = !isMatrix && labels.length > 0 && labels.length <= MOST_IN_TABLE;
  return (['queue', 'distances'] as const).filter((part) =>
    part === 'queue' ? story.queue() !== null : fits,
  );
}

function distanceRows(story: Story, names: string[], step: number): Cell[][] {
  const scene = story.at(step);
  const [{ replay }, text] = [scene, panelText[story.language]];
  const row = (head: string, cell: (vertex: number) => string, changed = -1): Cell[] => [
    { text: head },
    ...names.map(
      (_, at): Cell => ({ text: cell(at), mark: at === changed ? 'changed' : undefined }),
    ),
  ];
  const improved = replay.step.kind === 'improve' ? replay.step.to : -1;
  const body = story.mode.columns?.(scene)?.map(({ head, cell }) => row(head, cell)) ?? [
    row(text.distance, (vertex) => story.number(replay.get('distance', vertex)), improved),
    row(text.previous, (vertex) => names[replay.small('previous', vertex)] ?? '–'),
  ];
  return [row(text.vertex, (vertex) => names[vertex]), ...body];
}

export const stateMarks = ({ language }: Story): KeyMark[] => [
  {
    drawn: '.figure-changed',
    swatch: markSwatch('changed'),
    text: shareText[language].marks.improved,
  },
];

/** Draws any of `steps`, all in one size. */
export function stateDrawer(
  story: Story,
  steps: number[],
  wanted: Held[],
  width: number,
): (step: number) => Drawing {
  const held = holdable(story).filter((part) => wanted.includes(part));
  const { labels = [] } = story.mode.distanceTable?.(story.outcome.recording) ?? {};
  const names = labels.length <= MOST_IN_TABLE ? shortNames(labels) : [];
  const widths = held.includes('distances')
    ? columnWidths(steps.flatMap((step) => distanceRows(story, names, step)))
    : [];
  return (step) => {
    story.at(step);
    const parts = held.map((part) =>
      part === 'queue'
        ? drawnQueue(story, names, width)
        : foldedTable(distanceRows(story, names, step), width, widths),
    );
    return stacked(parts, 18);
  };
}
