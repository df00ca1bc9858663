import {
  type Engine,
  factsNamed,
  type Graph,
  type GraphRecording,
  type GraphShape,
  type Message,
  scopeOf,
} from '../../../wasm/src/web.ts';
import type { Doc, Position } from '../../document/doc.ts';
import { wholeText } from '../../document/long-text.ts';
import { placeVertices } from '../../layout/place.ts';
import type { Outcome } from '../../player/session.ts';
import { orAutomatic, orWithoutMistake } from '../fallback.ts';
import { fitsPicture, isDrawable, MATRIX_VERTICES } from './limits.ts';

/** Choosing another end or algorithm must not read a city again. */
let last: { text: string | number; options: string; graph: Graph } | undefined;

export async function loadGraph(
  engine: Engine,
  doc: Doc,
  coordinates?: Position[],
): Promise<Graph> {
  // A document is directed by default, which must not overrule a file that says otherwise.
  const directed = doc.directed ? doc.reading.directed === 'yes' || undefined : false;
  const given = { ...doc.reading, format: doc.format, directed, coordinates, ask: doc.asks };
  const [text, options] = [doc.whole?.id ?? doc.input, JSON.stringify(given)];
  if (last?.text !== text || last.options !== options) {
    last = undefined;
    last = { text, options, graph: await engine.load(await wholeText(doc), given) };
  }
  return last.graph;
}

/**
 * A vertex that has a place but is no longer in the text was renamed or removed there. If just one
 * has gone and one has come, that one takes its place and its role; otherwise the role lapses.
 */
function followingText(doc: Doc, graph: Graph): Doc {
  const gone = doc.positions.map(([label]) => label).filter((label) => !graph.has(label));
  if (gone.length === 0) return doc;
  const placed = new Set(doc.positions.map(([label]) => label));
  const isRenaming = gone.length === 1 && graph.vertexCount === placed.size;
  const heir = isRenaming ? graph.shape().labels.find((label) => !placed.has(label)) : undefined;
  const [source, target] = [doc.source, doc.target].map((end) =>
    gone.includes(end) ? (heir ?? '') : end,
  );
  const positions = doc.positions.map(
    ([label, x, y]): Position => [label === gone[0] ? (heir ?? label) : label, x, y],
  );
  const estimates = doc.estimates?.map(([label, value]): [string, string] => [
    label === gone[0] ? (heir ?? label) : label,
    value,
  ]);
  return { ...doc, source, target, positions, ...(estimates && { estimates }) };
}

export async function runGraph(engine: Engine, given: Doc, graph: Graph): Promise<Outcome> {
  const { vertexCount, edgeCount } = graph;
  const doc = followingText(given, graph);
  if (vertexCount === 0) return { doc, recording: blankRecording(graph.shape()), notices: [] };

  // The picture stays alive while a graph is being typed, so what is missing is only a notice.
  const notices: Message[] = [];
  const present = (label: string, code: string): string | undefined => {
    if (graph.has(label)) return label;
    if (label !== '') notices.push({ code, line: 0, values: [label] });
    return undefined;
  };
  const ends = {
    source: present(doc.source, 'source-missing'),
    target: present(doc.target, 'target-missing'),
  };

  let { algorithm } = doc;
  if (scopeOf(algorithm) === 'pairs' && vertexCount > MATRIX_VERTICES) {
    const values = [vertexCount, MATRIX_VERTICES].map(String);
    notices.push({ code: 'needs-fewer-vertices', line: 0, values });
    algorithm = 'auto';
  }
  // Floyd-Warshall has its matrix to show, even without a picture.
  if (!isDrawable(vertexCount, edgeCount) && scopeOf(algorithm) !== 'pairs') {
    const flood = orAutomatic(algorithm, notices, (name) =>
      graph.flood({ ...ends, algorithm: name }),
    );
    return { doc, recording: flood, notices };
  }

  const shape = graph.shape();
  const source = shape.labels.indexOf(ends.source ?? graph.source);
  const positions = fitsPicture(shape)
    ? await placesFor(engine, doc, shape, source)
    : doc.positions;
  // Where the text has no coordinates, A* steers by the drawing.
  const { steers } = factsNamed(algorithm);
  const isPlaced = shape.positions.length > 0 || !fitsPicture(shape);
  const placed = steers && !isPlaced ? await loadGraph(engine, doc, positions) : graph;
  const typed = doc.estimates?.filter(([label]) => graph.has(label)) ?? [];
  const estimates = steers ? Object.fromEntries(typed) : undefined;
  const [ties, heap] = ['all-paths', 'heap'].map((name) => doc.shows?.includes(name));
  const recording = orAutomatic(algorithm, notices, (name) =>
    orWithoutMistake(doc.mistake, notices, (mistake) =>
      placed.record({ ...ends, algorithm: name, mistake, estimates, ties, heap }),
    ),
  );
  if (doc.shows) recording.showsMore = true;
  return { doc: { ...doc, positions }, recording, notices };
}

async function placesFor(
  engine: Engine,
  doc: Doc,
  shape: GraphShape,
  source: number,
): Promise<Position[]> {
  if (doc.positions.length === 0 && shape.positions.length > 0 && doc.layout === 'force') {
    return givenPlaces(shape);
  }
  const labels = new Set(shape.labels);
  const known = doc.positions.filter(([label]) => labels.has(label));
  // Hop counts need the engine, which is asynchronous, so they are fetched only for new vertices.
  const hops = known.length < labels.size ? await hopCounts(engine, shape) : new Float64Array();
  return placeVertices(shape, known, doc.layout, source, () => hops);
}

/** The text's own coordinates, at a size that leaves room for the labels. */
function givenPlaces({ labels, positions }: GraphShape): Position[] {
  const [xs, ys] = [0, 1].map((axis) => labels.map((_, vertex) => positions[2 * vertex + axis]));
  const [left, top] = [Math.min(...xs), Math.max(...ys)];
  const span = Math.max(Math.max(...xs) - left, top - Math.min(...ys)) || 1;
  const zoom = (220 * Math.sqrt(labels.length)) / span;
  return labels.map((label, at) => [
    label,
    Math.round((xs[at] - left) * zoom),
    Math.round((top - ys[at]) * zoom),
  ]);
}

async function hopCounts(engine: Engine, { labels, from, to }: GraphShape): Promise<Float64Array> {
  const lines = Array.from(from, (tail, edge) => `${tail + 1} ${to[edge] + 1}`);
  const text = [`${labels.length} ${lines.length}`, ...lines].join('\n');
  const plain = await engine.load(text, { format: 'contest', directed: false });
  const run = plain.solve({ algorithm: 'floyd-warshall' });
  return Float64Array.from({ length: labels.length ** 2 }, (_, at) => {
    const hops = run.distance(
      String(Math.floor(at / labels.length) + 1),
      String((at % labels.length) + 1),
    );
    return hops === 'inf' ? Number.POSITIVE_INFINITY : Number(hops);
  });
}

/** An empty graph has no run, but it is where a drawing starts. */
function blankRecording(shape: GraphShape): GraphRecording {
  const none = new ArrayBuffer(0);
  return {
    kind: 'graph',
    shape,
    algorithm: 'bfs',
    reason: null,
    source: -1,
    target: -1,
    distances: new BigInt64Array(),
    route: null,
    cycle: null,
    trace: {
      steps: none,
      changes: none,
      entries: none,
      ties: none,
      tiesUntil: 0,
      lines: [],
      tables: [],
      coarseFrom: -1,
      cut: false,
    },
  };
}
