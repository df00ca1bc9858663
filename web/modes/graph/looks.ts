import type { Route } from '../../../wasm/src/web.ts';
import { isWrong } from '../mistaken.ts';
import { cycleNow, type GraphScene, isAllPairs, wayAt } from './facts.ts';

export interface EdgeLook {
  /** plain, tree, way, cycle, or for the edge being relaxed, improve or keep. */
  name: string;
  /** The vertex that it is followed to, or -1. An undirected edge then gets an arrowhead. */
  toward: number;
}

export interface Looks {
  vertices: string[];
  edges: EdgeLook[];
}

/** Which state each vertex and edge is drawn in. Later layers cover earlier ones. */
export function looksOf(scene: GraphScene): Looks {
  const { replay, recording, pointed } = scene;
  const { step } = replay;
  const { labels, weights } = recording.shape;
  const vertices: string[] = labels.map((_, vertex) => replay.state(vertex));
  const edges: EdgeLook[] = Array.from(weights, () => ({ name: 'plain', toward: -1 }));
  const trace = (route: Route | null, edgeLook: string, vertexLook?: string): void => {
    route?.edges.forEach((edge, at) => {
      edges[edge] = { name: edgeLook, toward: route.vertices[at + 1] };
    });
    if (vertexLook) for (const vertex of route?.vertices ?? []) vertices[vertex] = vertexLook;
  };

  if (isAllPairs(scene) && !scene.dress?.rows) {
    const pivots = replay.rounds.filter((round) => round <= replay.index).length;
    vertices.fill('settled', 0, pivots);
    if (step.from >= 0 && pointed < 0) {
      trace(wayAt(scene, step.from * labels.length + step.via), step.kind);
      trace(wayAt(scene, step.via * labels.length + step.to), step.kind);
      vertices[step.from] = vertices[step.to] = 'queued';
    }
    if (step.via >= 0) vertices[step.via] = 'current';
  } else {
    for (const row of scene.dress?.rows ?? [0]) {
      labels.forEach((_, vertex) => {
        const parent = replay.small('parent', row + vertex);
        if (parent >= 0) edges[parent] = { name: 'tree', toward: -1 };
      });
    }
    if (step.edge >= 0)
      edges[step.edge] = {
        name: step.line === 'fault' ? 'cycle' : step.kind,
        toward: step.to % labels.length,
      };
    if (step.line === 'fault' && step.to >= 0) vertices[step.to] = 'refused';
    if (step.from >= 0 && step.kind !== 'start' && step.kind !== 'stale')
      vertices[step.from % labels.length] = 'current';
  }

  trace(cycleNow(scene), 'cycle', 'refused');
  for (const { code, values } of scene.notices)
    for (const edge of code === 'needs-no-cycle' ? values[1].split(' ') : [])
      edges[Number(edge)].name = 'cycle';
  if (pointed >= 0) trace(wayAt(scene, pointed), 'way', 'path');
  else if (replay.atEnd) trace(recording.route, 'way', 'path');
  const marked = (look: string, vertex: number): string =>
    !isAllPairs(scene) && isWrong(scene, vertex) ? 'refused' : look;
  return { vertices: vertices.map(marked), edges };
}
