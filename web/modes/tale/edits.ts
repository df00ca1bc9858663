// Edits on the picture, as changes to the parts of a judge's input. The rest stays as it was typed.

import type { EditedList, Editing, Ground, Span } from '../../../wasm/src/web.ts';

export type Splice = [span: Span, text: string];

const [encoder, decoder] = [new TextEncoder(), new TextDecoder('utf-8', { ignoreBOM: true })];

const textAt = (input: string, span: Span): string =>
  decoder.decode(encoder.encode(input).subarray(...span));

export function spliced(input: string, splices: Splice[]): string {
  let [text, at] = ['', 0];
  for (const [[start, end], part] of splices.toSorted(([a], [b]) => a[0] - b[0])) {
    text += textAt(input, [at, start]) + part;
    at = end;
  }
  return text + textAt(input, [at, Number.POSITIVE_INFINITY]);
}

function listed({ isJson }: Editing, { span, count }: EditedList, items: number[][]): Splice[] {
  const text = isJson
    ? `\n${JSON.stringify(items)}`
    : items.map((item) => `\n${item.join(' ')}`).join('');
  return [[span, text], ...(count[1] > 0 ? [[count, String(items.length)] as Splice] : [])];
}

/** Adds the item, or takes away those that it matches. One that differs in its weight gets that. */
function toggled(
  editing: Editing,
  list: EditedList,
  item: number[],
  isEitherWay = false,
): Splice[] {
  const isLike = ([a, b]: number[]): boolean =>
    (a === item[0] && b === item[1]) || (isEitherWay && a === item[1] && b === item[0]);
  const isThere = list.items.some((other) => isLike(other) && other[2] === item[2]);
  return listed(editing, list, [
    ...list.items.filter((other) => !isLike(other)),
    ...(isThere ? [] : [item]),
  ]);
}

/** A letter that stands on the board only once changes places with what is on the cell. */
export function paintCell(input: string, ground: Ground, state: number, value: string): Splice[] {
  const { editing } = ground;
  if (!editing || ground.kind !== 'board') return [];
  const { cells, lists, once = '' } = editing;
  if (cells.length === 0)
    return toggled(editing, lists[0], [state % ground.columns, Math.floor(state / ground.columns)]);
  const cell = cells[state % cells.length];
  const old = once.includes(value) && cells.find((span) => textAt(input, span) === value);
  return [[cell, value], ...(old && old !== cell ? [[old, textAt(input, cell)] as Splice] : [])];
}

/** `list` is which of the input's lists of edges it goes into. */
export function join(
  input: string,
  ground: Ground,
  [from, to]: number[],
  weight: number,
  list: number,
): Splice[] {
  const { editing, count } = ground;
  if (!editing) return [];
  if (ground.kind === 'board') {
    // Ladders come first, and then snakes.
    const ends = [from, to].map((cell) => ground.marks?.[cell] ?? 0);
    return toggled(editing, editing.lists[ends[0] < ends[1] ? 0 : 1], ends);
  }
  if (ground.kind !== 'graph') return [];
  if (editing.lists.length === 0) {
    const value = textAt(input, editing.cells[from * count + to]) === '1' ? '0' : '1';
    return [from * count + to, ...(ground.directed ? [] : [to * count + from])].map((at) => [
      editing.cells[at],
      value,
    ]);
  }
  const edges = editing.lists[list];
  const ends = ground.isReversed ? [to + 1, from + 1] : [from + 1, to + 1];
  if (edges.isTree)
    return listed(
      editing,
      edges,
      edges.items.map((item, at) => (at === editing.hangsBy?.[from] ? ends : item)),
    );
  const isEitherWay = !ground.directed || (editing.lists.length > 1 && list === 0);
  return toggled(editing, edges, edges.hasWeights ? [...ends, weight] : ends, isEitherWay);
}

/** Not where the input has a row or a value for each vertex, or counts on its edges. */
export function canGrow({ kind, editing, marks }: Ground): boolean {
  return kind === 'graph' && editing?.lists[0]?.isTree === false && !marks?.length;
}

export const addVertex = ({ editing, count }: Ground): Splice[] =>
  editing?.vertexCount ? [[editing.vertexCount, String(count + 1)]] : [];

export const moveEnd = ({ editing }: Ground, end: number, number: number): Splice[] =>
  editing ? [[editing.numbers[end], String(number)]] : [];
