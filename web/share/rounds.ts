// Tables by round: the distances after each pass, or the matrix after each pivot.

import { searchOf } from '../../wasm/src/web.ts';
import { shortNames } from '../layout/text.ts';
import { panelText } from '../locales/figure.ts';
import { shareText } from '../locales/page.ts';
import type { Cell } from '../modes/page-mode.ts';
import type { Story } from '../modes/story.ts';
import { markdownText } from './escape.ts';
import { type Drawing, INNER_WIDTH } from './figure.ts';
import { drawnKey } from './key.ts';
import { flowed, paragraph, plate, stacked } from './layout.ts';
import { MOST_IN_TABLE } from './state.ts';
import { columnWidths, drawnTable, foldedTable, markSwatch } from './table.ts';

const MOST_IN_MATRIX = 12;

interface RoundTable {
  caption: string;
  rows: Cell[][];
}

function headings(story: Story): { labels: string[]; isMatrix: boolean } {
  return story.mode.distanceTable?.(story.outcome.recording) ?? { labels: [], isMatrix: false };
}

export function hasRoundTables(story: Story): boolean {
  const [{ recording }, { labels, isMatrix }] = [story.outcome, headings(story)];
  if (labels.length === 0 || recording.own || recording.trace.cut) return false;
  if (!/^(pass|pivot)/.test(searchOf(recording).round)) return false;
  if (searchOf(recording).frontier !== 'none' || story.replay.rounds.length === 0) return false;
  return labels.length <= (isMatrix ? MOST_IN_MATRIX : MOST_IN_TABLE);
}

/** The first `count` distances before any round, and then at the end of each. */
function snapshots(story: Story, count: number): Cell[][] {
  const ends = [...story.replay.rounds.map((step) => step - 1), story.lastStep];
  const values = ends.map((step) => {
    const { replay } = story.at(step);
    return Array.from({ length: count }, (_, at) => replay.get('distance', at));
  });
  return values.map((now, round) =>
    now.map((value, at) => ({
      text: story.number(value),
      mark: round > 0 && value !== values[round - 1][at] ? 'changed' : undefined,
    })),
  );
}

function roundTables(story: Story, names: string[]): RoundTable[] {
  const [text, side] = [shareText[story.language], names.length];
  const head = ['', ...names].map((name) => ({ text: name }));
  if (!headings(story).isMatrix) {
    const rows = snapshots(story, side).map((cells, pass) => [
      { text: pass === 0 ? text.atFirst : panelText[story.language].pass(pass) },
      ...cells,
    ]);
    return [{ caption: '', rows: [head, ...rows] }];
  }
  return snapshots(story, side * side).map((cells, round) => {
    const pivot = round === 0 ? -1 : story.at(story.replay.rounds[round - 1]).replay.step.via;
    const rows = names.map((name, from) => [
      { text: name },
      ...cells.slice(from * side, (from + 1) * side).map(
        (cell, to): Cell => ({
          ...cell,
          mark: cell.mark ?? (from === pivot || to === pivot ? 'lit' : undefined),
        }),
      ),
    ]);
    const caption = round === 0 ? text.atFirst : text.afterPivot(names[pivot] ?? String(round));
    return { caption, rows: [head, ...rows] };
  });
}

export function roundsMarkdown(story: Story): string {
  const written = ({ text, mark }: Cell): string =>
    mark === 'changed' ? `**${markdownText(text)}**` : markdownText(text);
  const tables = roundTables(story, headings(story).labels).map(({ caption, rows }) => {
    const [head, ...body] = rows.map((row) => row.map(written));
    const lines = [head, head.map(() => '---'), ...body].map((row) => `| ${row.join(' | ')} |\n`);
    return (caption && `${markdownText(caption)}\n\n`) + lines.join('');
  });
  const warning = story.warning && `**${markdownText(story.warning)}**\n\n`;
  return `${warning}${tables.join('\n')}\n${shareText[story.language].boldChanged}\n`;
}

function matrices(tables: RoundTable[]): Drawing {
  const widths = columnWidths(tables.flatMap(({ rows }) => rows));
  const parts = tables.map(({ caption, rows }) => {
    const table = drawnTable(rows, widths);
    return stacked(
      [paragraph(caption, 14, Math.max(table.size.width, 170), 'figure-ink'), table],
      4,
    );
  });
  return flowed(parts, INNER_WIDTH, 22);
}

export function roundsDrawing(story: Story): Drawing {
  const [text, { labels, isMatrix }] = [shareText[story.language], headings(story)];
  const tables = roundTables(story, shortNames(labels));
  const body = isMatrix ? matrices(tables) : foldedTable(tables[0].rows, INNER_WIDTH);
  const width = Math.max(body.size.width, 420);
  const items = (isMatrix ? (['changed', 'lit'] as const) : (['changed'] as const)).map((mark) => ({
    swatch: markSwatch(mark),
    text: text.marks[mark],
  }));
  return plate(text.byRound(story.name), story.warning, [body, drawnKey(items, width)], width);
}
