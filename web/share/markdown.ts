import { playerText } from '../locales/figure.ts';
import { shareText } from '../locales/page.ts';
import type { Story } from '../modes/story.ts';
import { markdownAddress, markdownText } from './escape.ts';

export const MOST_ROWS = 300;
const MOST_COLUMNS = 12;

/** An image that leads back to the live figure. */
export function imageMarkdown(alt: string, file: string, link: string | null): string {
  const image = `![${markdownText(alt)}](${markdownAddress(file)})`;
  return link === null ? image : `[${image}](${markdownAddress(link)})`;
}

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map(markdownText).join(' | ')} |\n`;
  return [head, head.map(() => '---'), ...rows].map(line).join('');
}

/** A row for each step, with the distances where they fit in columns, or else their matrix below. */
export function traceTable(story: Story, first: number, last: number): string {
  const warning = story.warning && `**${markdownText(story.warning)}**\n\n`;
  return warning + stepTables(story, first, last);
}

function stepTables(story: Story, first: number, last: number): string {
  const { language, replay } = story;
  const { recording } = story.outcome;
  const { labels: all = [], isMatrix } = story.mode.distanceTable?.(recording) ?? {};
  const [labels, pairs] = [!isMatrix, isMatrix].map((fits) =>
    fits && all.length <= MOST_COLUMNS ? all : [],
  );
  const queued = story.queue() !== null;
  const head = [
    playerText[language].step,
    shareText[language].event,
    ...labels,
    ...(queued ? [story.queueName] : []),
  ];
  const rows = story
    .steps(first, last, MOST_ROWS)
    .map((step) => [
      String(step),
      story.sentence(step),
      ...labels.map((_, vertex) => story.number(replay.get('distance', vertex))),
      ...(queued ? [story.queue() ?? ''] : []),
    ]);
  if (pairs.length === 0) return table(head, rows);
  // The replay now stands at the last row.
  const matrix = pairs.map((from, row) => [
    from,
    ...pairs.map((_, column) => story.number(replay.get('distance', row * pairs.length + column))),
  ]);
  return `${table(head, rows)}\n${table([`${head[0]} ${last}`, ...pairs], matrix)}`;
}
