// Graphviz's DOT. The parsers on npm refuse much that Graphviz takes, such as `A -> B, C`.

import { Tokens } from './dot-syntax.ts';
import {
  type AttributedEdge,
  type Attributes,
  DEEPEST,
  fault,
  type Imported,
  note,
  positionIn,
  type Reading,
  weigh,
} from './imported.ts';

/** In DOT, `weight` tunes the layout, and the number that a reader sees is the label. */
const WEIGHT_NAMES = ['label', 'weight', 'cost', 'distance', 'len', 'length', 'xlabel'];

const MOST_EDGES = 1_000_000;

/** The graph or a subgraph: its vertices, and what its edges get unless they say otherwise. */
interface Scope {
  vertices: Set<string>;
  defaults: Attributes;
  depth: number;
}

class DotReader {
  readonly edges: AttributedEdge[] = [];
  readonly positions = new Map<string, [number, number]>();
  readonly top: Scope = { vertices: new Set(), defaults: new Map(), depth: 0 };
  readonly #isStrict: boolean;
  readonly #isDirected: boolean;
  readonly #joining = new Map<string, AttributedEdge>();
  readonly #subgraphs = new Map<string, Set<string>>();

  constructor(readonly tokens: Tokens) {
    this.#isStrict = tokens.accept('strict');
    this.#isDirected = tokens.accept('digraph');
    if (!this.#isDirected) tokens.take('graph');
    if (tokens.next.kind === 'id') tokens.id();
    this.#body(this.top);
  }

  #body(scope: Scope): void {
    const { tokens } = this;
    if (scope.depth > DEEPEST) throw fault('too-deep', tokens.next.line, String(DEEPEST));
    tokens.take('{');
    while (!tokens.accept('}')) {
      if (tokens.accept('edge')) scope.defaults = this.#attributes(scope.defaults);
      else if (tokens.accept('node') || tokens.accept('graph')) this.#attributes();
      else if (!tokens.accept(';')) this.#statement(scope);
    }
  }

  #attributes(defaults?: Attributes): Attributes {
    const [{ tokens }, all] = [this, new Map(defaults)];
    while (tokens.accept('[')) {
      while (!tokens.accept(']')) {
        const name = tokens.id();
        all.set(name, tokens.accept('=') ? tokens.id() : 'true');
        if (!tokens.accept(',')) tokens.accept(';');
      }
    }
    return all;
  }

  #statement(scope: Scope): void {
    const { tokens } = this;
    const { line } = tokens.next;
    const stops = [this.#stop(scope)];
    while (tokens.accept(this.#isDirected ? '->' : '--')) stops.push(this.#stop(scope));
    const own = this.#attributes();
    if (stops.length === 1) {
      const [x, y] = own.get('pos')?.split(/[,!]/) ?? [];
      const position = positionIn(x, y);
      if (position) for (const vertex of stops[0]) this.positions.set(vertex, position);
    }
    for (let at = 1; at < stops.length; at++)
      for (const from of stops[at - 1])
        for (const to of stops[at]) this.#join(from, to, own, scope, line);
  }

  /** The vertices at one end of an edge: a list of them, or a subgraph. None for `name = value`. */
  #stop(scope: Scope): string[] {
    const { tokens } = this;
    const vertices = ['subgraph', '{'].includes(tokens.next.kind)
      ? this.#subgraph(scope)
      : this.#list();
    for (const vertex of vertices) scope.vertices.add(vertex);
    return vertices;
  }

  #list(): string[] {
    const [{ tokens }, vertices] = [this, [] as string[]];
    do {
      vertices.push(tokens.id());
      if (tokens.accept('=')) return tokens.take('id') && [];
      // A port only says where on the shape an edge ends.
      while (tokens.accept(':')) tokens.id();
    } while (tokens.accept(','));
    return vertices;
  }

  /** A name that comes again is the same subgraph. */
  #subgraph({ defaults, depth }: Scope): string[] {
    const { tokens } = this;
    const name = tokens.accept('subgraph') && tokens.next.kind === 'id' ? tokens.id() : undefined;
    const vertices = (name !== undefined && this.#subgraphs.get(name)) || new Set<string>();
    if (name !== undefined) this.#subgraphs.set(name, vertices);
    if (name === undefined || tokens.next.kind === '{')
      this.#body({ vertices, defaults, depth: depth + 1 });
    return [...vertices];
  }

  #join(from: string, to: string, own: Attributes, { defaults }: Scope, line: number): void {
    // In a strict graph, naming an edge again only changes its attributes.
    const key = this.#isStrict && JSON.stringify(this.#isDirected ? [from, to] : [from, to].sort());
    const earlier = key && this.#joining.get(key);
    const attributes = new Map([...(earlier ? earlier.attributes : defaults), ...own]);
    if (earlier) return void Object.assign(earlier, { attributes });
    if (this.edges.length === MOST_EDGES) throw fault('too-many-edges', line, String(MOST_EDGES));
    // An edge leads where its arrowheads point.
    const arrows = attributes.get('dir') ?? (this.#isDirected ? 'forward' : 'none');
    const ends = arrows === 'back' ? { from: to, to: from } : { from, to };
    const edge = { ...ends, line, bothWays: arrows === 'both' || arrows === 'none', attributes };
    this.edges.push(edge);
    if (key) this.#joining.set(key, edge);
  }
}

export function importDot(text: string, reading: Reading): Imported {
  const { top, edges: all, positions, tokens } = new DotReader(new Tokens(text));
  // An invisible edge only moves the vertices.
  const edges = all.filter(({ attributes }) => !attributes.get('style')?.includes('invis'));
  const notes = weigh(edges, reading, WEIGHT_NAMES);
  tokens.accept(';');
  const { kind, line } = tokens.next;
  if (['strict', 'graph', 'digraph'].includes(kind)) notes.push(note('first-graph', line));
  else if (kind !== '') tokens.take('graph');
  return { labels: [...top.vertices], edges, positions, notes };
}
