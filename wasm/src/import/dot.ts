import {
  type ClusterStatementASTNode,
  type EdgeASTNode,
  type GraphASTNode,
  parse,
} from '@ts-graphviz/ast';
import {
  type AttributedEdge,
  type Attributes,
  checkBrackets,
  DEEPEST,
  fault,
  type Imported,
  positionIn,
  QUOTED,
  weigh,
} from './imported.ts';
import type { CheckedOptions } from './options.ts';

/** In DOT, `weight` tunes the layout, and the number that a reader sees is the label. */
const WEIGHT_NAMES = ['label', 'weight', 'cost', 'distance', 'len', 'length', 'xlabel'];

function parseGraph(text: string): GraphASTNode {
  checkBrackets(text, [QUOTED, /\/\/.*|#.*|\/\*[^*]*\*\/|<[^>\n]*>/], 'DOT');
  // Graphviz takes several attribute lists in a row, and the parser only one.
  const joined = text.replace(new RegExp(`${QUOTED.source}|\\](\\s*)\\[`, 'gs'), (whole, gap) =>
    gap === undefined ? whole : ` ${gap} `,
  );
  try {
    const limits = { maxNestingDepth: DEEPEST, maxInputSize: 0, maxASTNodes: 0 };
    return parse(joined, limits).children.find(({ type }) => type === 'Graph') as GraphASTNode;
  } catch (error) {
    const { message, cause } = error as Error & {
      cause?: { location?: { start: { line: number; offset: number } } };
    };
    const { line = 0, offset = 0 } = cause?.location?.start ?? {};
    if (/depth/i.test(message)) throw fault('too-deep', line, String(DEEPEST));
    const word = /\S+/.exec(joined.slice(offset))?.[0];
    throw word ? fault('syntax', line, 'DOT', word) : fault('unfinished', line, 'DOT');
  }
}

function attributesOf(children: ClusterStatementASTNode[], defaults?: Attributes): Attributes {
  const all = new Map(defaults);
  for (const child of children) {
    if (child.type === 'Attribute') all.set(child.key.value, child.value.value);
  }
  return all;
}

function endsOf(target: EdgeASTNode['targets'][number], line: number): string[] {
  return (target.type === 'NodeRef' ? [target] : target.children).map(({ id }) => {
    // The parser would take the keyword for a vertex.
    if (!id.quoted && /^subgraph$/i.test(id.value)) throw fault('syntax', line, 'DOT', id.value);
    return id.value;
  });
}

const MOST_EDGES = 1_000_000;

export function importDot(text: string, reading: CheckedOptions): Imported {
  const graph = parseGraph(text);
  const labels = new Set<string>();
  const positions = new Map<string, [number, number]>();
  const edges: AttributedEdge[] = [];
  const joining = new Map<string, AttributedEdge>();

  const join = (from: string, to: string, own: Attributes, line: number): void => {
    // In a strict graph, naming an edge again only changes its attributes.
    const key = JSON.stringify(graph.directed ? [from, to] : [from, to].sort());
    const earlier = joining.get(key);
    if (earlier) {
      earlier.attributes = new Map([...earlier.attributes, ...own]);
      return;
    }
    if (edges.length === MOST_EDGES) throw fault('too-many-edges', line, String(MOST_EDGES));
    const arrows = own.get('dir');
    const bothWays = !graph.directed || arrows === 'both' || arrows === 'none';
    const edge = { from, to, line, bothWays, attributes: own };
    edges.push(edge);
    if (graph.strict) joining.set(key, edge);
  };

  const addEdges = (statement: EdgeASTNode, defaults: Attributes): void => {
    const line = statement.location?.start.line ?? 0;
    const stops = statement.targets.map((target) => endsOf(target, line));
    const attributes = attributesOf(statement.children, defaults);
    for (const [at, stop] of stops.entries()) {
      for (const to of stop) labels.add(to);
      for (const from of stops[at - 1] ?? []) {
        for (const to of stop) join(from, to, attributes, line);
      }
    }
  };

  const visit = (statements: ClusterStatementASTNode[], inherited: Attributes): void => {
    let defaults = inherited;
    for (const statement of statements) {
      if (statement.type === 'Subgraph') visit(statement.children, defaults);
      else if (statement.type === 'Edge') addEdges(statement, defaults);
      else if (statement.type === 'AttributeList' && statement.kind === 'Edge') {
        defaults = attributesOf(statement.children, defaults);
      } else if (statement.type === 'Node') {
        labels.add(statement.id.value);
        const [x, y] = attributesOf(statement.children).get('pos')?.split(/[,!]/) ?? [];
        const position = positionIn(x, y);
        if (position) positions.set(statement.id.value, position);
      }
    }
  };
  visit(graph.children, new Map());
  return { labels: [...labels], edges, positions, notes: weigh(edges, reading, WEIGHT_NAMES) };
}
