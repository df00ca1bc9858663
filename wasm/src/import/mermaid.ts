// Mermaid's flowcharts. The text on a link is its weight.

import {
  type AttributedEdge,
  fault,
  filledLines,
  type Imported,
  labelled,
  type Node,
  type Reading,
} from './imported.ts';

/** What only says how to draw, and the chart's first line. */
const IGNORED =
  /^(graph|flowchart|subgraph|end|direction|style|linkStyle|class|classDef|click)(\s|$)|^acc(Title|Descr)\b/;

const NODE =
  /\s*([\p{L}\p{N}_]+(?:[-.][\p{L}\p{N}_]+)*)(?:[[({>]+[/\\]?("[^"]*"|[^\])}]*?)[/\\]?[\])}]+)?(?::::[\w-]+)?\s*/uy;

/** `-->`, `---`, `-.->` and `==>`, with a text inside as in `-- 4 -->`, or after it as in `-->|4|`. */
const LINK =
  /(?<back><|[ox](?=[-=]))?(?:(?<body>-{3,}|={3,}|-\.+-|~{3,}|(?:--|==)(?=[>ox]))|(?:--|==|-\.)(?<inside>.+?)(?:-{2,}|={2,}|\.+-))(?<head>>|[ox](?=[\s|]))?\s*(?:\|(?<after>[^|]*)\|)?/y;

const MOST_EDGES = 1_000_000;

const unquoted = (text = ''): string => text.trim().replace(/^"(.*)"$/, '$1');

/** Mermaid writes any character as `#35;`. */
const decoded = (label: string): string =>
  label.replace(/#(\d{1,7});/g, (whole, code) =>
    code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : whole,
  );

export function importMermaid(text: string, reading: Reading): Imported {
  const nodes = new Map<string, Node>();
  const edges: AttributedEdge[] = [];

  const read = (statement: string, line: number): void => {
    let at = 0;
    const take = (pattern: RegExp): RegExpExecArray => {
      pattern.lastIndex = at;
      const match = pattern.exec(statement);
      if (!match) throw fault('syntax', line, 'Mermaid', statement.slice(at) || statement);
      at = pattern.lastIndex;
      return match;
    };
    const group = (): string[] => {
      const ids: string[] = [];
      do {
        const [, id, label] = take(NODE);
        nodes.set(id, { id, label: decoded(unquoted(label)) || nodes.get(id)?.label });
        ids.push(id);
      } while (statement[at] === '&' && ++at);
      return ids;
    };
    for (let tails = group(); at < statement.length; ) {
      const { back, body = '', inside, head, after } = take(LINK).groups ?? {};
      const heads = group();
      if (edges.length + tails.length * heads.length > MOST_EDGES)
        throw fault('too-many-edges', line, String(MOST_EDGES));
      const link = {
        line,
        bothWays: !head || back !== undefined,
        attributes: new Map([['label', unquoted(inside ?? after)]]),
      };
      // An invisible link only moves the boxes.
      for (const from of body.startsWith('~') ? [] : tails)
        for (const to of heads) edges.push({ from, to, ...link });
      tails = heads;
    }
  };

  const withoutFront = text.replace(/^\s*---\n[\s\S]*?\n---/, (front) =>
    front.replace(/[^\n]/g, ''),
  );
  for (const { text: content, line } of filledLines(withoutFront, /^%%/)) {
    for (const statement of content.replace(/\s%%.*/, '').match(/(?:"[^"]*"|[^;])+/g) ?? [])
      if (statement.trim() !== '' && !IGNORED.test(statement.trim())) read(statement.trim(), line);
  }
  return labelled([...nodes.values()], edges, reading);
}
