import type { Advice, Engine } from '../../../wasm/src/web.ts';
import type { Doc } from '../../document/doc.ts';
import { loadGraph } from '../../modes/run.ts';

/** The worker's job behind the adviser. Like a run, it makes do without a missing source. */
export async function advise(engine: Engine, doc: Doc): Promise<Advice[]> {
  const graph = await loadGraph(engine, doc);
  if (graph.vertexCount === 0) return [];
  const [source, target] = [doc.source, doc.target].map((end) =>
    graph.has(end) ? end : undefined,
  );
  return graph.advise({ source, target });
}
