import {
  ALGORITHMS,
  algorithmName,
  foreignFormat,
  type GraphRecording,
  isImported,
  scopeOf,
  tidied,
} from '../../../wasm/src/web.ts';
import { type Doc, newDoc } from '../../document/doc.ts';
import { elementInput, endsAlike } from '../../document/element-text.ts';
import { PLAIN, SUCCESSORS } from '../../document/recipe.ts';
import type { Outcome } from '../../player/session.ts';
import type { Note, PageMode } from '../page-mode.ts';
import { exercise } from './exercise.ts';
import { type Dress, type GraphScene, isAllPairs } from './facts.ts';
import { graphMode } from './index.ts';
import { graphKey, pairsKey } from './key.ts';
import { PICTURE_VERTICES } from './limits.ts';
import { draftOf, edgeListLines } from './text.ts';

/** The graph as a plain edge list, with all that its text said moved into the document. */
function asEdgeList({ doc, recording }: Outcome<GraphRecording>): Doc {
  const { shape, source, target } = recording;
  return newDoc({
    input: `${edgeListLines(draftOf(shape)).join('\n')}\n`,
    format: 'edges',
    directed: shape.directed,
    algorithm: doc.mode === 'problem' ? recording.algorithm : doc.algorithm,
    source: shape.labels[source] ?? '',
    target: shape.labels[target] ?? '',
    layout: doc.layout,
    mistake: doc.mistake,
    ...(doc.estimates && { estimates: doc.estimates }),
    ...(doc.shows && { shows: doc.shows }),
    positions: doc.positions,
  });
}

/** A text that may need an importer, which an embed lacks, or that an element would read otherwise, is rewritten. */
function embeddable(outcome: Outcome<GraphRecording>): Doc {
  const { doc, recording } = outcome;
  if (doc.mode !== 'graph') return doc;
  const imported = isImported(recording.shape.format) || tidied(doc.input) !== doc.input;
  const quoted = doc.input.includes('"') && recording.shape.notes.length > 0;
  const text = endsAlike(doc.input);
  const shifts = text !== elementInput(text) && (text.includes('\t') || 'skip' in doc.reading);
  return imported || quoted || shifts || foreignFormat(doc.input) ? asEdgeList(outcome) : doc;
}

function dressOf({ recording }: GraphScene, notes: Note[]): Dress {
  const on = (vertex: number): Note[] =>
    notes.filter((note) => note.vertex % recording.shape.labels.length === vertex);
  const written = (vertex: number, isTag: boolean): string =>
    on(vertex)
      .flatMap((note) => (Boolean(note.isTag) === isTag && note.text) || [])
      .join(' · ');
  return {
    badge: (vertex) => written(vertex, false),
    tag: (vertex) => written(vertex, true),
    vertexLook: (vertex) =>
      on(vertex)
        .map(({ look }) => ` ${look ?? ''}`)
        .join(''),
  };
}

export const graphPage: PageMode<GraphRecording> = {
  ...graphMode,
  name: ({ algorithm }, language) => algorithmName(algorithm, language),
  isFlat: true,
  key: (scene, named) => (isAllPairs(scene) ? pairsKey : graphKey)(scene, named),
  exercise: (scene, asks = PLAIN) => exercise(scene, asks),
  exerciseKind: ({ algorithm }) => SUCCESSORS[algorithm] ?? algorithm,
  noted: (scene, notes) => {
    // The notes have the estimates, so the tags go without. Other tags need a placement of their own.
    const doc = { ...scene.doc, estimates: undefined, positions: [...scene.doc.positions] };
    return graphMode.picture({ ...scene, doc, dress: dressOf(scene, notes) } as GraphScene);
  },
  distanceTable: ({ shape, algorithm }) => ({
    labels: shape.labels,
    isMatrix: scopeOf(algorithm) === 'pairs',
  }),
  editable: asEdgeList,
  embeddable,
  reading: ({ shape }) => shape,
  drawnSize: ({ shape }) => ({ vertices: shape.labels.length, edges: shape.from.length }),
  settings: ({ shape: { labels }, source, target, algorithm }) => ({
    algorithms: ALGORITHMS,
    restarts: true,
    ends: {
      source: labels[source],
      target: labels[target] ?? '',
      vertices: labels.slice(0, PICTURE_VERTICES),
      noTarget: '',
    },
    rivals: { all: ALGORITHMS, first: scopeOf(algorithm) === 'target' ? 'dijkstra' : undefined },
  }),
};
