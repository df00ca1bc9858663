// A tale on a graph, in the picture that any graph has.

import type { GraphGround, GraphRecording, GraphShape } from '../../../wasm/src/web.ts';
import type { Position } from '../../document/doc.ts';
import { printed } from '../../views/picture/scene.ts';
import type { Dress, GraphScene } from '../graph/facts.ts';
import { graphPicture } from '../graph/picture.ts';
import { fitGraph, vertexAt } from '../graph/placement.ts';
import { graphSpots } from '../graph/spots.ts';
import {
  faceOf,
  groundNumber,
  markOn,
  regionLook,
  regionName,
  struckEdge,
  styleOf,
  type TaleScene,
  wayOf,
} from './facts.ts';
import { caseSuffix, shapeOf } from './shape.ts';
import type { View } from './view.ts';
import { tagOf } from './words.ts';

/** The graph's picture keeps its geometry for as long as these two stay the same objects. */
const drawn = new WeakMap<
  GraphGround,
  { all: Position[]; shape: GraphShape; positions: Position[] }
>();

function placed(
  scene: TaleScene,
  ground: GraphGround,
): { shape: GraphShape; positions: Position[] } {
  const [all, known] = [scene.doc.positions, drawn.get(ground)];
  if (known?.all === all) return known;
  const [shape, suffix] = [shapeOf(ground), caseSuffix(groundNumber(scene))];
  const positions = shape.labels.map((label): Position => {
    const [, x = 0, y = 0] = all.find(([name]) => name === label + suffix) ?? [];
    return [label, x, y];
  });
  drawn.set(ground, { all, shape, positions });
  return { shape, positions };
}

function dressOf(scene: TaleScene, { marks = [] }: GraphGround): Dress {
  const { replay, recording } = scene;
  const way = wayOf(scene);
  const wayLook = recording.algorithm === 'bellman-ford' ? 'cycle' : 'way';
  return {
    tag: (vertex) => (vertex < marks.length ? tagOf(scene, marks[vertex]) : ''),
    badge: (vertex) =>
      styleOf(scene) === 'distances'
        ? printed(replay.get('distance', vertex))
        : markOn(scene, vertex) || regionName(scene, replay.small('region', vertex)),
    vertexLook(vertex) {
      const [face, region] = [faceOf(scene, vertex), regionLook(scene, vertex)];
      if (vertex === replay.step.from && replay.step.kind !== 'start') return '';
      if (face === 'chosen' || face === 'germ') return face === 'chosen' ? ' path' : ' candidate';
      return region && replay.state(vertex) === 'settled' ? ` ${region}` : '';
    },
    edgeLook: (edge) =>
      edge === struckEdge(scene) ? 'cycle' : way.edges.includes(edge) ? wayLook : undefined,
  };
}

export function graphView(scene: TaleScene, ground: GraphGround): View {
  const { shape, positions } = placed(scene, ground);
  const { algorithm, trace } = scene.recording;
  const recording: GraphRecording = {
    kind: 'graph',
    shape,
    algorithm,
    trace,
    source: ground.start ?? -1,
    target: ground.goal ?? -1,
    reason: null,
    distances: new BigInt64Array(),
    route: null,
    cycle: null,
  };
  const graph: GraphScene = {
    ...scene,
    doc: { ...scene.doc, positions },
    recording,
    dress: dressOf(scene, ground),
  };
  return {
    camera: () => fitGraph(graph),
    draw: () => graphPicture(graph),
    locate: (at) => vertexAt(graph, at),
    spots: () => graphSpots(graph),
    centre: (vertex) => positions[vertex] && { x: positions[vertex][1], y: positions[vertex][2] },
  };
}
