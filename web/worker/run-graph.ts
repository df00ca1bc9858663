import type { Engine, Graph } from '../../wasm/src/engine.ts';
import { PathlightError } from '../../wasm/src/error.ts';
import type { Message } from '../../wasm/src/messages/index.ts';
import type { GraphRecording, GraphShape } from '../../wasm/src/recording.ts';
import type { Doc } from '../document/doc.ts';
import { placeVertices } from '../layout/place.ts';
import { fitsPicture, MATRIX_VERTICES } from '../modes/graph/limits.ts';
import type { Outcome } from '../player/session.ts';

export function loadGraph(engine: Engine, doc: Doc): Promise<Graph> {
  return engine.load(doc.input, { format: doc.format, directed: doc.directed });
}

export async function runGraph(engine: Engine, doc: Doc): Promise<Outcome<GraphRecording>> {
  const graph = await loadGraph(engine, doc);
  const shape = graph.shape();
  if (shape.labels.length === 0) return { doc, recording: blankRecording(shape), notices: [] };

  // The picture stays alive while a graph is being typed, so what is missing is only a notice.
  const notices: Message[] = [];
  const present = (label: string, code: string): string | undefined => {
    if (shape.labels.includes(label)) return label;
    if (label !== '') notices.push({ code, line: 0, values: [label] });
    return undefined;
  };
  const ends = {
    source: present(doc.source, 'source-missing'),
    target: present(doc.target, 'target-missing'),
  };

  let { algorithm } = doc;
  if (algorithm === 'floyd-warshall' && shape.labels.length > MATRIX_VERTICES) {
    const values = [shape.labels.length, MATRIX_VERTICES].map(String);
    notices.push({ code: 'needs-fewer-vertices', line: 0, values });
    algorithm = 'auto';
  }

  let recording: GraphRecording;
  try {
    recording = graph.record({ ...ends, algorithm });
  } catch (error) {
    if (!(error instanceof PathlightError && error.code.startsWith('needs-'))) throw error;
    notices.push(error.detail);
    recording = graph.record({ ...ends, algorithm: 'auto' });
  }
  if (!fitsPicture(shape)) return { doc, recording, notices };

  const labels = new Set(shape.labels);
  const known = doc.positions.filter(([label]) => labels.has(label));
  // Hop counts need the engine, which is asynchronous, so they are fetched only for new vertices.
  const hops = known.length < labels.size ? await hopCounts(engine, shape) : new Float64Array();
  const positions = placeVertices(shape, known, doc.layout, recording.source, () => hops);
  return { doc: { ...doc, positions }, recording, notices };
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
    distances: new BigInt64Array(),
    route: null,
    cycle: null,
    trace: {
      steps: none,
      changes: none,
      entries: none,
      lines: [],
      tables: [],
      coarseFrom: -1,
      cut: false,
    },
  };
}
