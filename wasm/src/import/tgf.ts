// The Trivial Graph Format: lines `id label`, a line `#`, and lines `from to label`.

import {
  type AttributedEdge,
  fault,
  filledLines,
  type Imported,
  labelled,
  type Reading,
} from './imported.ts';

const fields = (text: string, count: number): string[] => {
  const words = text.split(/\s+/);
  return [...words.slice(0, count), words.slice(count).join(' ')];
};

/** A lone `#` could be a comment in an edge list, so every edge below it must join ids from above. */
export function looksLikeTgf(text: string): boolean {
  const rule = /^[ \t]*#[ \t]*$/m.exec(text);
  if (!rule) return false;
  const [above, below] = [text.slice(0, rule.index), text.slice(rule.index + rule[0].length)].map(
    (part) => filledLines(part, /^$/).map((each) => fields(each.text, 2)),
  );
  const ids = new Set(above.map(([id]) => id));
  const joinsIds = below.length > 0 && below.every(([from, to]) => ids.has(from) && ids.has(to));
  return joinsIds && ids.size === above.length && above.some(([, label]) => !ids.has(label));
}

export function importTgf(text: string, reading: Reading): Imported {
  const lines = filledLines(text, /^$/);
  const rule = lines.findIndex((each) => each.text === '#');
  if (rule < 0) throw fault('no-graph', 1, 'TGF');
  const nodes = lines.slice(0, rule).map((each) => {
    const [id, label] = fields(each.text, 1);
    return { id, label };
  });
  const edges = lines.slice(rule + 1).map(({ text: content, line }): AttributedEdge => {
    const [from, to, label = ''] = fields(content, 2);
    if (!to) throw fault('field-count', line, '1');
    return { from, to, line, attributes: new Map([['label', label]]) };
  });
  return labelled(nodes, edges, reading);
}
