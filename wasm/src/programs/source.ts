// A program's text and its syntax tree, with the insertions that probe it. None adds a line.

import type { Parser, SyntaxNode } from '@lezer/common';

interface Range {
  from: number;
  to: number;
}

/** An assignment to an element of a table. */
export interface Assignment {
  table: string;
  indices: string[];
  /** The log's verb. */
  verb: '=' | '*';
}

/** Can be evaluated twice: it calls and changes nothing. */
export const isPure = (text: string): boolean => !/[\w\])]\s*\(|\+\+|--|[=:{\n]/.test(text);

const FIXED = /^-?\s*(\d[\w.]*|true|false|True|False|None|[\w.]*[A-Z_]{3,}|['"].*)$/;
const TAKES = /\b(pop|popleft|pop_front|shift|dequeue|heappop|poll)\s*\(/;

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export function enclosing(node: SyntaxNode, name: RegExp): SyntaxNode | null {
  let at = node.parent;
  while (at && !name.test(at.name)) at = at.parent;
  return at;
}

export class Source {
  readonly #nodes: SyntaxNode[] = [];
  readonly #wraps: (Range & { before: string; after: string })[] = [];

  readonly code: string;

  constructor(code: string, parser: Parser) {
    // The parsers know only line feeds.
    this.code = code.replace(/\r\n?/g, '\n');
    parser.parse(this.code).iterate({ enter: ({ node }) => void this.#nodes.push(node) });
  }

  all(name: RegExp): SyntaxNode[] {
    return this.#nodes.filter((node) => name.test(node.name));
  }

  text(range: Range | null | undefined): string {
    return range ? this.code.slice(range.from, range.to) : '';
  }

  line({ from }: Range): number {
    return this.code.slice(0, from).split('\n').length;
  }

  wrap({ from, to }: Range, before: string, after: string): void {
    this.#wraps.push({ from, to, before, after });
  }

  /** Each call, with the texts of what it is called on and of what is called. */
  calls(): { call: SyntaxNode; owner: string; name: string; inside: Range }[] {
    return this.all(/^CallExpression$/).flatMap((call) => {
      const [callee, list] = [call.firstChild, call.lastChild];
      const [, owner = '', name] =
        /^(?:([\s\S]*?)\s*\.\s*)?([\w:]+)$/.exec(this.text(callee)) ?? [];
      if (!name || !list || !this.text(list).endsWith(')')) return [];
      return [{ call, owner, name, inside: { from: list.from + 1, to: list.to - 1 } }];
    });
  }

  /** Null unless `target` is such as `dist[x][y]`, and can be read again afterwards. */
  assignment(target: Range, value: string): Assignment | null {
    const [, table, rest] = /^([\w.]+)\s*(\[.*\])$/.exec(this.text(target)) ?? [];
    // What a class of the program's own keeps for itself is no table of the board's.
    if (!table || /^(this|self)\./.test(table) || !isPure(rest) || rest.includes(`${table}[`))
      return null;
    const indices = [''];
    let depth = 0;
    for (const character of rest) {
      if (character === ']' && --depth === 0) indices.push('');
      if (depth > 0) indices[indices.length - 1] += character;
      else if (!/[[\]\s]/.test(character)) return null;
      if (character === '[') depth++;
    }
    return { table, indices: indices.slice(0, -1), verb: FIXED.test(value.trim()) ? '*' : '=' };
  }

  /** The log's verb for a statement that hands something out. */
  outVerb(range: Range): '!' | '~' {
    const bare = this.text(range).replace(/"[^"]*"|'[^']*'/g, '');
    return /[-+*/[?]|\bif\b/.test(bare) ? '!' : '~';
  }

  /** The statements that return a value from a search, or from `solution`. */
  returns(functions: RegExp): SyntaxNode[] {
    return this.all(/^ReturnStatement$/).filter((node) => {
      const owner = enclosing(node, functions);
      const head = owner && this.code.slice(Math.max(owner.from - 12, 0), owner.from + 40);
      const isChosen = TAKES.test(this.text(owner)) || /\bsolution\s*[(=]/.test(head ?? '');
      return isChosen && /^return\s*[^\s;]/.test(this.text(node));
    });
  }

  /** The text with its insertions. Of two round the same text, the earlier is the outer. */
  get probed(): string {
    const nested = this.#wraps.toSorted((a, b) => a.from - b.from || b.to - a.to);
    const insertions = [
      ...nested.toReversed().map(({ to, after }) => ({ at: to, text: after })),
      ...nested.map(({ from, before }) => ({ at: from, text: before })),
    ].sort((a, b) => a.at - b.at);
    const parts = insertions.map(
      ({ at, text }, index) => this.code.slice(insertions[index - 1]?.at ?? 0, at) + text,
    );
    return parts.join('') + this.code.slice(insertions.at(-1)?.at ?? 0);
  }
}
