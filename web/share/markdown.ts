import { panelText } from '../i18n/panels.ts';
import { playerText } from '../i18n/player.ts';
import { shareText } from '../i18n/share.ts';
import { markdownAddress, markdownText } from './escape.ts';
import type { Story } from './story.ts';

export const MOST_ROWS = 300;
const MOST_COLUMNS = 12;

/** An image that leads back to the live figure. */
export function imageMarkdown(alt: string, file: string, link: string | null): string {
  const image = `![${markdownText(alt)}](${markdownAddress(file)})`;
  return link === null ? image : `[${image}](${markdownAddress(link)})`;
}

/** A row for each step, with the distances where they fit in columns. */
export function traceTable(story: Story, first: number, last: number): string {
  const { language, replay } = story;
  const { recording } = story.outcome;
  const oneRow = recording.kind === 'graph' && recording.algorithm !== 'floyd-warshall';
  const labels =
    oneRow && recording.shape.labels.length <= MOST_COLUMNS ? recording.shape.labels : [];
  const queued = story.queue() !== null;
  const head = [
    playerText[language].step,
    shareText[language].event,
    ...labels,
    ...(queued ? [panelText[language].queued] : []),
  ];
  const rows = story
    .steps(first, last, MOST_ROWS)
    .map((step) => [
      String(step),
      story.sentence(step),
      ...labels.map((_, vertex) => story.number(replay.get('distance', vertex))),
      ...(queued ? [story.queue() ?? ''] : []),
    ]);
  const line = (cells: string[]): string => `| ${cells.map(markdownText).join(' | ')} |\n`;
  return [head, head.map(() => '---'), ...rows].map(line).join('');
}
