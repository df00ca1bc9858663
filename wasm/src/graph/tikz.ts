// A graph as a tikzpicture to paste.

import { failure } from '../messages/error.ts';
import { formatDistance } from '../recording/distance.ts';
import type { GraphShape } from '../recording/recording.ts';
import { texPreamble, texText } from './tex.ts';

/** A larger circle would outgrow TeX's lengths. */
const MOST_VERTICES = 500;
/** In centimetres: what a Beamer frame holds. */
const ROOM = [10, 6];
const BEND_DEGREES = 24;

/** In centimetres: the graph's own coordinates fitted to a frame, or else a circle, clockwise from the left. */
function placesOf({ labels, positions }: GraphShape): number[][] {
  const axes = [0, 1].map((axis) => positions.filter((_, at) => at % 2 === axis));
  const least = axes.map((values) => Math.min(...values));
  const scale = Math.min(
    ...axes.map((values, axis) => ROOM[axis] / (Math.max(...values) - least[axis])),
  );
  if (positions.length > 0 && Number.isFinite(scale))
    return labels.map((_, vertex) =>
      axes.map((values, axis) => (values[vertex] - least[axis]) * scale),
    );
  const radius = Math.max(2.5, labels.length / 4);
  return labels.map((_, vertex) => {
    const angle = (2 * Math.PI * vertex) / labels.length;
    return [radius * (1 - Math.cos(angle)), radius * (1 + Math.sin(angle))];
  });
}

/** Options that keep apart the edges between the same two vertices. */
function routesOf({ from, to }: GraphShape): string[] {
  const bundles = new Map<string, number[]>();
  for (const edge of from.keys()) {
    const ends = [from[edge], to[edge]].sort().join();
    const bundle = bundles.get(ends) ?? [];
    bundle.push(edge);
    bundles.set(ends, bundle);
  }
  const routes: string[] = [];
  for (const bundle of bundles.values())
    for (const [at, edge] of bundle.entries()) {
      const apart = Math.min(BEND_DEGREES, 160 / bundle.length);
      const bend = Math.round(
        (at - (bundle.length - 1) / 2) * apart * Math.sign(to[edge] - from[edge]),
      );
      if (from[edge] === to[edge])
        routes[edge] = `[loop ${['above', 'right', 'below', 'left'][at % 4]}]`;
      else routes[edge] = bend === 0 ? '' : `[bend left=${bend}]`;
    }
  return routes;
}

export function tikzGraph(shape: GraphShape): string[] {
  const { labels, from, to, weights, scale, directed } = shape;
  if (labels.length > MOST_VERTICES) throw failure('too-many-vertices', String(MOST_VERTICES));
  const places = placesOf(shape).map((place) => place.map((value) => value.toFixed(2)));
  // A node is named by its number, since a name cannot be escaped.
  const body = [
    '\\begin{tikzpicture}[>=stealth, every loop/.style={},',
    '  vertex/.style={draw, rounded corners=3.4mm, minimum size=7mm},',
    `  link/.style={${directed ? '->, ' : ''}semithick},`,
    '  weight/.style={pos=0.4, fill=white, inner sep=1.5pt, font=\\small}]',
    ...labels.map(
      (label, at) => `  \\node[vertex] (v${at}) at (${places[at]}) {${texText(label)}};`,
    ),
    ...routesOf(shape).map(
      (route, edge) =>
        `  \\draw[link] (v${from[edge]}) to${route} node[weight] {$${formatDistance(weights[edge], scale)}$} (v${to[edge]});`,
    ),
    '\\end{tikzpicture}',
  ];
  const [programs, ...packages] = texPreamble(body);
  return [programs, '% The preamble needs:', ...packages.map((line) => `%   ${line}`), ...body];
}
