// A mode's own diagram, with its key, its table and its caption.

import type { Diagram } from '../modes/page-mode.ts';
import { type Drawing, INNER_WIDTH } from './figure.ts';
import { drawnKey } from './key.ts';
import { paragraph, placed, plate } from './layout.ts';
import { foldedTable, markSwatch } from './table.ts';

export function diagramDrawing(diagram: Diagram, warning: string): Drawing {
  const { title, size, picture, key, table, changed, caption } = diagram;
  const width = Math.max(size.width, INNER_WIDTH - 120);
  const parts = [
    { size: { ...size, width }, content: placed(picture, (width - size.width) / 2, 0) },
    drawnKey(changed ? [...key, { swatch: markSwatch('changed'), text: changed }] : key, width),
    ...(table ? [foldedTable(table, width)] : []),
    paragraph(caption, 16, width, 'figure-ink'),
  ];
  return plate(title, warning, parts, width);
}
