// The words of a DOT text, as Graphviz splits them.

import { fault, lineFinder, QUOTED } from './imported.ts';

export interface Token {
  /** `id` for any name, number or string; a keyword in lower case; the mark itself; empty at the end. */
  kind: string;
  text: string;
  line: number;
}

const WORD = new RegExp(
  String.raw`(?<skip>\s+|\/\/[^\n]*|#[^\n]*|\x60{3}[^\n]*|\/\*[\s\S]*?\*\/)|(?<string>${QUOTED.source})|(?<mark>->|--|[{}[\]=;,:+<])|(?<name>-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?(?![\w\u0080-\uffff])|[\w\u0080-\uffff]+)`,
  'ys',
);

/** A quote is escaped, and a line may be continued. An export doubles backslashes before a quote. */
function unquoted(string: string): string {
  return string
    .slice(1, -1)
    .replaceAll('\\\n', '')
    .replace(/\\+("|$)/g, (run, quote) => '\\'.repeat((run.length - quote.length) >> 1) + quote);
}

export class Tokens {
  /** The one that `take` gives next. */
  next: Token;
  #at = 0;
  readonly #lineOf: (offset: number) => number;

  constructor(readonly text: string) {
    this.#lineOf = lineFinder(text);
    this.next = this.#read();
  }

  take(kind: string): Token {
    const { next } = this;
    if (next.kind === '') throw fault('unfinished', next.line, 'DOT');
    if (next.kind !== kind) throw fault('syntax', next.line, 'DOT', next.text);
    this.next = this.#read();
    return next;
  }

  /** Takes the next if it is of this kind. */
  accept(kind: string): boolean {
    return this.next.kind === kind && this.take(kind) !== undefined;
  }

  /** Strings may be joined by a plus. */
  id(): string {
    let { text } = this.take('id');
    while (this.accept('+')) text += this.take('id').text;
    return text;
  }

  #read(): Token {
    const { text } = this;
    while (this.#at < text.length) {
      const line = this.#lineOf(this.#at);
      WORD.lastIndex = this.#at;
      const { 0: word = '', groups } = WORD.exec(text) ?? {};
      if (!groups && /["/]/.test(text[this.#at])) throw fault('unfinished', line, 'DOT');
      if (!groups)
        throw fault(
          'syntax',
          line,
          'DOT',
          /\S+/.exec(text.slice(this.#at, this.#at + 60))?.[0] ?? '',
        );
      this.#at += word.length;
      if (groups.string) return { kind: 'id', text: unquoted(word), line };
      if (word === '<') return { kind: 'id', text: this.#html(line), line };
      const isKeyword = /^(strict|graph|digraph|subgraph|node|edge)$/i.test(word);
      if (!groups.skip)
        return { kind: groups.mark ?? (isKeyword ? word.toLowerCase() : 'id'), text: word, line };
    }
    return { kind: '', text: '', line: this.#lineOf(text.trimEnd().length) };
  }

  /** The text of a label such as `<<b>4</b>>`, without its tags. */
  #html(line: number): string {
    let plain = '';
    for (let depth = 1; this.#at < this.text.length; ) {
      const character = this.text[this.#at++];
      if (character === '<') depth++;
      else if (character === '>' && --depth === 0) return plain.trim();
      else if (character !== '>' && depth === 1) plain += character;
    }
    throw fault('unfinished', line, 'DOT');
  }
}
