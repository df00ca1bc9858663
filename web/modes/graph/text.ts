import type { GraphShape } from '../../../wasm/src/web.ts';
import { formatDistance, quoted } from '../../../wasm/src/web.ts';

export interface DraftEdge {
  from: string;
  to: string;
  weight: string;
  /** The line of the old text that held it; 0 for a new edge. */
  line: number;
}

/** A graph by its labels, in the form in which edits are made. */
export interface Draft {
  labels: string[];
  edges: DraftEdge[];
}

export function draftOf({ labels, from, to, weights, lines, scale }: GraphShape): Draft {
  const edges = Array.from(weights, (weight, edge) => ({
    from: labels[from[edge]],
    to: labels[to[edge]],
    weight: formatDistance(weight, scale),
    line: lines[edge],
  }));
  return { labels, edges };
}

function edgeLine({ from, to, weight }: DraftEdge): string {
  return `${quoted(from)} ${quoted(to)} ${weight}`;
}

/** A line without its comment, and the comment. */
function splitComment(line: string): [string, string] {
  const [, body, comment] =
    /^((?:"[^"]*"|[^#]|(?<=[^\s,;])#)*?)(\s*(?<![^\s,;])#.*)?$/.exec(line) ?? [];
  return [body ?? line, comment ?? ''];
}

/** Rewrites only the lines that changed, so that comments and spacing survive an edit. */
function patched(input: string, before: Draft, after: Draft): string[] {
  const byLine = ({ edges }: Draft): Map<number, DraftEdge> =>
    new Map(edges.map((edge) => [edge.line, edge]));
  const [was, now] = [byLine(before), byLine(after)];
  const labels = new Set(after.labels);
  const written = new Set(after.edges.flatMap(({ from, to }) => [from, to]));
  const renamed = (label: string): string | undefined =>
    before.labels.length === after.labels.length
      ? after.labels[before.labels.indexOf(label)]
      : undefined;

  const lines = input
    .trimEnd()
    .split(/\r\n?|\n/)
    .flatMap((line, at) => {
      const [body, comment] = splitComment(line);
      const [old, edge] = [was.get(at + 1), now.get(at + 1)];
      if (old && edge) return edgeLine(old) === edgeLine(edge) ? line : edgeLine(edge) + comment;
      const rest = comment ? [comment.trim()] : [];
      if (old) return rest;
      const name = body
        .replace(/^[\s,;]+|[\s,;]+$/g, '')
        .replace(/^"(.*)"$/, (_, inner) => inner.replaceAll('""', '"'));
      if (name === '') return line;
      const label = labels.has(name) ? name : renamed(name);
      if (label === undefined) return rest;
      written.add(label);
      return label === name ? line : quoted(label) + comment;
    });
  return [
    ...(input.trim() === '' ? [] : lines),
    ...after.labels.filter((label) => !written.has(label)).map(quoted),
    ...after.edges.filter(({ line }) => line === 0).map(edgeLine),
  ];
}

/** An edge list that names its vertices first wherever the edges alone would lose or reorder them. */
export function edgeListLines({ labels, edges }: Draft): string[] {
  const seen = [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
  const inOrder = seen.length === labels.length && seen.every((label, at) => label === labels[at]);
  return [...(inOrder ? [] : labels.map(quoted)), ...edges.map(edgeLine)];
}

/** Contest input counts from 0 only if a 0 appears in an edge. */
function fitsContest({ labels, edges }: Draft): boolean {
  const first = edges.some(({ from, to }) => from === '0' || to === '0') ? 0 : 1;
  return labels.length > 0 && labels.every((label, at) => label === String(at + first));
}

/** Whether a line `u v w` can stand among the lines of `input` and leave them their meaning. */
function isPlainList(input: string, { notes, labels, directed }: GraphShape): boolean {
  const words = labels.every((label) => !/[\s,;]/.test(label));
  const harmless = ({ code, values }: GraphShape['notes'][number]): boolean =>
    code === 'rounded' ||
    code === 'missing-weight' ||
    (code === 'read-separator' && words && values[0] !== 'bar');
  return notes.every(harmless) && !(directed && /--\s|<-|<=>|↔|\s[-–—]\s|# Undirected/.test(input));
}

/** The text for `after`, kept as close as it can be to the `input` that `shape` was read from. */
export function graphText(
  input: string,
  shape: GraphShape,
  after: Draft,
  { source, target }: Record<'source' | 'target', string>,
): { input: string; format: string } {
  if (shape.format === 'contest' && fitsContest(after)) {
    const lines = [`${after.labels.length} ${after.edges.length}`, ...after.edges.map(edgeLine)];
    // A text that named its ends goes on doing so, or a copy of it would be another problem.
    const hadEnds = input.trim().split(/\s*[\r\n]\s*/).length > shape.from.length + 1;
    const first = source || after.labels[0];
    if (hadEnds && target) lines.push(`${first} ${target}`);
    else if (hadEnds) lines.splice(1, 0, first);
    return { input: `${lines.join('\n')}\n`, format: 'contest' };
  }
  const plain = shape.format === 'edges' && isPlainList(input, shape);
  const lines = plain ? patched(input, draftOf(shape), after) : edgeListLines(after);
  // The format is pinned: a list of numbered edges could otherwise pass for a header or a matrix.
  return { input: lines.map((line) => `${line}\n`).join(''), format: 'edges' };
}
