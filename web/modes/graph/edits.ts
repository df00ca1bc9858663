import type { GraphRecording } from '../../../wasm/src/web.ts';
import type { Doc, Position } from '../../document/doc.ts';
import { edgeName, type FigureNote } from '../../document/notes.ts';
import type { Edit } from '../../player/session.ts';
import type { Point } from '../../views/picture/camera.ts';
import { type Draft, type DraftEdge, draftOf, graphText } from './text.ts';

type GraphEdit = Edit<GraphRecording>;

/** Applies a change to the graph and rewrites the text. */
function redraft(change: (draft: Draft, doc: Doc) => Partial<Draft & Doc>): GraphEdit {
  return (present, { shape, source, target }) => {
    // The default source is the first vertex, which an edit could replace with another.
    // All that the old text said beyond its edges moves into the document too.
    const [from, to] = [source, target].map((end) => shape.labels[end] ?? '');
    const doc = { ...present, source: from, target: to, directed: shape.directed, reading: {} };
    const draft = draftOf(shape);
    const { labels = draft.labels, edges = draft.edges, ...fields } = change(draft, doc);
    const next = { ...doc, ...fields };
    return { ...next, ...graphText(doc.input, shape, { labels, edges }, next) };
  };
}

/** Overrules a text that says otherwise, too. */
export function setDirected(directed: boolean): GraphEdit {
  return (doc) => {
    const { directed: _, ...reading } = doc.reading;
    return { ...doc, directed, reading: directed ? { ...reading, directed: 'yes' } : reading };
  };
}

/** Goes on counting where the labels are numbers; otherwise the first free letter. */
export function freshLabel(labels: string[]): string {
  if (labels.length > 0 && labels.every((label) => /^\d{1,9}$/.test(label))) {
    return String(Math.max(...labels.map(Number)) + 1);
  }
  for (let count = 0; ; count++) {
    const label = String.fromCharCode(65 + (count % 26)) + (Math.floor(count / 26) || '');
    if (!labels.includes(label)) return label;
  }
}

function position(label: string, { x, y }: Point): Position {
  return [label, Math.round(x), Math.round(y)];
}

export function addVertex(at: Point): GraphEdit {
  return redraft(({ labels }, doc) => {
    const label = freshLabel(labels);
    const others = doc.positions.filter(([other]) => other !== label);
    return { labels: [...labels, label], positions: [...others, position(label, at)] };
  });
}

export function moveVertex(label: string, to: Point): GraphEdit {
  return (doc) => ({
    ...doc,
    positions: doc.positions.map((old) => (old[0] === label ? position(label, to) : old)),
  });
}

/** The ends of the edge that a note points at, and which of several it is. None for a vertex. */
const endsOf = (at: string): string[] => /^(.+?)->(.+?)( #\d+)?$/.exec(at)?.slice(1) ?? [];

function keptNotes({ notes }: Doc, goes: (at: string) => boolean): FigureNote[] | undefined {
  const kept = notes?.filter(({ at }) => !goes(at));
  return kept?.length ? kept : undefined;
}

export function renameVertex(old: string, label: string): GraphEdit {
  const renamed = (name: string): string => (name === old ? label : name);
  const moved = (at: string): string => {
    const [from, to, parallel = ''] = endsOf(at);
    return at === old || !from ? renamed(at) : edgeName(renamed(from), renamed(to)) + parallel;
  };
  return redraft(({ labels, edges }, doc) => ({
    notes: doc.notes?.map((note) => ({ ...note, at: moved(note.at) })),
    labels: labels.map(renamed),
    edges: edges.map((edge) => ({ ...edge, from: renamed(edge.from), to: renamed(edge.to) })),
    positions: doc.positions.map(([name, x, y]) => [renamed(name), x, y]),
    estimates: doc.estimates?.map(([name, estimate]) => [renamed(name), estimate]),
    source: renamed(doc.source),
    target: renamed(doc.target),
  }));
}

export function deleteVertex(label: string): GraphEdit {
  return redraft(({ labels, edges }, doc) => ({
    notes: keptNotes(doc, (at) => at === label || endsOf(at).slice(0, 2).includes(label)),
    labels: labels.filter((other) => other !== label),
    edges: edges.filter(({ from, to }) => from !== label && to !== label),
    source: doc.source === label ? '' : doc.source,
    target: doc.target === label ? '' : doc.target,
  }));
}

export function addEdge(from: string, to: string): GraphEdit {
  return redraft(({ edges }) => ({ edges: [...edges, { from, to, weight: '1', line: 0 }] }));
}

/** Its notes turn or go with it, unless another edge is left for them to point at. */
function changeEdge(id: number, change: (edge: DraftEdge) => DraftEdge[]): GraphEdit {
  return redraft((draft, doc) => {
    const edges = draft.edges.flatMap((edge, at) => (at === id ? change(edge) : edge));
    const old = draft.edges[id];
    if (!old || edges.some(({ from, to }) => from === old.from && to === old.to)) return { edges };
    const [name, [next]] = [edgeName(old.from, old.to), change(old)];
    const notes = keptNotes(doc, (at) => at === name && !next)?.map((note) =>
      note.at === name ? { ...note, at: edgeName(next.from, next.to) } : note,
    );
    return { edges, notes };
  });
}

export function reweighEdge(id: number, weight: string): GraphEdit {
  return changeEdge(id, (edge) => [{ ...edge, weight }]);
}

export function reverseEdge(id: number): GraphEdit {
  return changeEdge(id, (edge) => [{ ...edge, from: edge.to, to: edge.from }]);
}

export function deleteEdge(id: number): GraphEdit {
  return changeEdge(id, () => []);
}
