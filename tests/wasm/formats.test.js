import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readText } from '../../dist/index.mjs';
import { engine, read } from './reading.js';

const ABC = 'A|B|C: A>B=4 B>C=-1.5';

const SAMPLES = {
  arrows: 'A -> B 4\nB -> C -1.5',
  'tight arrows': 'A->B: 4\nB→C (-1.5)',
  'a backward arrow': 'A => B : 4\nC <- B [-1.5]',
  networkx: "A B {'weight': 4, 'color': 'red'}\nB C {'weight':np.float64(-1.5)}",
  'a title': 'Roads of my town\nA B 4\nB C -1.5',
  'a title above commas': 'Road distances\nA,B,4\nB,C,-1.5',
  'a padded title': 'Road distances,,\n,,\nA,B,4\nB,C,-1.5',
  'a header of words': 'u v w\nA B 4\nB C -1.5',
  'columns by name': 'id,Cost (km),Target,note,SOURCE\n1,4,B,"a, b",A\n2,-1.5,C,,B',
  'a Korean header': '노선표\n\n도착지\t출발지\t거리\nB\tA\t4\nC\tB\t-1.5',
  'unknown names': 'city1;city2;miles\nA;B;4\nB;C;-1,5',
  'a cell over two lines': 'from,to,note,weight\nA,B,"one\ntwo",4\nB,C,,-1.5',
  'decimal commas between blanks': 'A B 4\nB C -1,5',
  'quoted decimal commas': 'A,B,"4,0"\nB,C,"-1,5"',
  'short rules in Markdown': '|u|v|w|\n|-|:-:|-|\n|A|B|4|\n|B|C|-1.5|',
  'a pair of numbered columns': '호선,역1,역2,시간\n1,A,B,4\n1,B,C,-1.5',
  'a printed data frame': '  source target weight\n0 A B 4\n1 B C -1.5',
  'the only number of an object':
    '[{"from": "A", "to": "B", "km": 4}, {"from": "B", "to": "C", "km": -1.5}]',
  'a printed defaultdict': "defaultdict(<class 'list'>, {'A': [('B', 4)], 'B': [('C', -1.5)]})",
  'one pair for each vertex': "{'A': ('B', 4), 'B': ('C', -1.5)}",
  'a hint for Excel': 'sep=;\nA;B;4\nB;C;-1,5',
  exponents: 'A B 0.4e1\nB C \u221215E-1',
  markdown: '| from | to | weight |\n|---|---|---|\n| A | B | 4 |\n| B | C | -1.5 |',
  'a code fence': '```text\n// roads\nA B 4\nB C -1.5\n```',
  'a matrix with zeros': ',A,B,C\nA,0,4,0\nB,0,0,-1.5\nC,0,0,0',
  'a matrix with blanks': 'From/To;A;B;C\nA;;4;\nB;;;-1,5\nC;;;',
  'a matrix with -1': '  A B C\nA -1 4 -1\nB -1 -1 -1.5\nC -1 -1 -1',
  'a matrix with INF': 'Distances\nA B C\nA 0 4 INF\nB ∞ 0 -1.5\nC inf inf 0',
  'a matrix whose header has another case': ',a,b,c\nA,0,4,0\nB,0,0,-1.5\nC,0,0,0',
  'a title that ends in a year': 'Road distances 2024\nA,B,4\nB,C,-1.5',
  'a matrix in column B': ',,A,B,C\n,A,0,4,0\n,B,0,0,-1.5\n,C,0,0,0',
  'a matrix with a header only': 'A,B,C\n0,4,0\n0,0,-1.5\n0,0,0',
  'a matrix with row labels only': 'A 0 4 0\nB 0 0 -1.5\nC 0 0 0',
  'a dict of dicts': "graph = {\n  'A': {'B': 4},  # km\n  'B': {'C': -1.5},\n  'C': {},\n}",
  'a dict of pairs': '{"A": [["B", 4]], "B": [["C", -1.5]], "C": []}',
  'pairs with the weight first': "g = {'A': [(4, 'B')], 'B': [(-1.5, 'C')]}",
  'a dict of attributes': "{'A': {'B': {'weight': 4}}, 'B': {'C': {'weight': -1.5}}}",
  JavaScript: 'const graph = {\n  A: { B: 4 }, // km\n  B: { C: -1.5 },\n};',
  'curly quotes': 'graph = {‘A’: {‘B’: 4}, ‘B’: {‘C’: -1.5}}',
  triples: "edges = [('A', 'B', 4), ('B', 'C', -1.5)]",
  'triples without brackets': "('A', 'B', 4),\n('B', 'C', -1.5)",
  'triples with the weight first': "[(4, 'A', 'B'), (-1.5, 'B', 'C')]",
  'node-link':
    '{"directed": true, "graph": {}, "nodes": [{"id": "A"}, {"id": "B"}, {"id": "C"}],\n"links": [{"source": "A", "target": "B", "weight": 4}, {"source": "B", "target": "C", "weight": -1.5}]}',
  'node-link by index':
    '{"nodes": [{"name": "A"}, {"name": "B"}, {"name": "C"}],\n"links": [{"source": 0, "target": 1, "value": 4}, {"source": 1, "target": 2, "value": -1.5}]}',
  DOT: '// roads\ndigraph G {\n  edge [label=4]\n  A -> B\n  subgraph { B:n -> C [color=red][label="-1.5"] }\n}',
  'DOT with names for labels': 'digraph { A -> B [label="go", weight=4]; B -> C [weight=-1.5] }',
  GraphML: `<?xml version="1.0"?>
<graphml><key id="d0" for="edge" attr.name="weight"><default>4</default></key>
<graph edgedefault="directed"><node id="A"/><node id="B"/><node id="C"/>
<edge source="A" target="B"/><edge source="B" target="C"><data key="d0">-1.5</data></edge></graph></graphml>`,
};

const NUMBERED = {
  'n m': '3 2\n1 2 4\n2 3 -1.5',
  'n m s': '3 2 1\n1 2 4\n2 3 -1.5',
  'n, m and s on three lines': '3\n2\n1\n1 2 4\n2 3 -1.5',
  'the ends at the bottom': 'Sample input\n3\n2\n1 2 4\n2 3 -1.5\n1 3',
  'an example with its answer': 'Input: times = [[1,2,4],[2,3,-1.5]], n = 3\nOutput: 2',
  DIMACS: 'c roads\np sp 3 2\na 1 2 4\na 2 3 -1.5',
  'DIMACS with arcs only': 'a 1 2 4\na 2 3 -1.5',
  'Matrix Market': '%%MatrixMarket matrix coordinate real general\n%note\n3 3 2\n1 2 4\n2 3 -1.5',
  'a dense Matrix Market':
    '%%MatrixMarket matrix array real general\n3 3\n0\n0\n0\n4\n0\n0\n0\n-1.5\n0',
  'triples and n': 'edges = [[1,2,4],[2,3,-1.5]], n = 3',
};

const SAVED = {
  'as it is': (text) => text,
  'with a BOM and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`,
  'with bare CR': (text) => text.replaceAll('\n', '\r'),
  'with empty rows': (text) => `\n${text.replaceAll('\n', '\n\n')}\n \n`,
  'with no-break spaces': (text) => text.replace(/(?<![a-z"]) /g, '\u00A0'),
};

describe.each(Object.entries(SAVED))('%s', (_, save) => {
  test.each(Object.entries(SAMPLES))('%s', async (_, text) => {
    expect(await read(save(text))).toBe(ABC);
  });
  test.each(Object.entries(NUMBERED))('%s', async (_, text) => {
    expect(await read(save(text))).toBe('1|2|3: 1>2=4 2>3=-1.5');
  });
});

test.each([
  [
    'New York,Boston,3\nBoston,Room #4,2 # far',
    'New York|Boston|Room #4: New York>Boston=3 Boston>Room #4=2',
  ],
  ['a -- b 2\nb - c 3', 'a|b|c: a-b=2 b-c=3'],
  ['a <-> b 2\nb -> c 3', 'a|b|c: a>b=2 b>c=3 b>a=2'],
  ['Source,Target,Type\na,b,Undirected', 'a|b: a-b=1'],
  ['# Undirected graph: x.txt\n7\t8', '7|8: 7-8=1'],
  ['예제 입력 1\n3 2\n1 2 5\n2 3 7', '1|2|3: 1>2=5 2>3=7'],
  ['A-B 4\nB-C: 2', 'A|B|C: A-B=4 B-C=2'],
  ['graph TD\nA --> B', 'A|B: A>B=1'],
  ['0,1,2\n0,4,0\n0,0,2\n0,0,0', '0|1|2: 0>1=4 1>2=2'],
  ['[[0 4 0]\n [0 0 2]\n [0 0 0]]', '0|1|2: 0>1=4 1>2=2'],
  ['array([[0, 4],\n [0, 0]])', '0|1: 0>1=4'],
  ['int graph[2][2] = {{0,4},{0,0}};', '0|1: 0>1=4'],
  ['maps = [[1,0],[1,0]]', '0,0|1,0: 0,0>1,0=1 1,0>0,0=1'],
  ['grid = [\n  "S#",\n  "G#",\n]', '0,0|1,0: 0,0>1,0=1 1,0>0,0=1'],
  ['u v\nv w', 'u|v|w: u>v=1 v>w=1'],
  ['1 2 5\n2 3 7\n3 1 4', '1|2|3: 1>2=5 2>3=7 3>1=4'],
  ['0 5 0\n0 0 7\n4 0 0', '0|1|2: 0>1=5 1>2=7 2>0=4'],
  [',4,7\n4,,2\n7,2,', '0|1|2: 0>1=4 0>2=7 1>0=4 1>2=2 2>0=7 2>1=2'],
  ['INF 1 2\n1 INF 3\n2 3 INF', '0|1|2: 0>1=1 0>2=2 1>0=1 1>2=3 2>0=2 2>1=3'],
  ['0 0\nINF 0', '0|1: 0>1=0'],
  ['0 2 -1\n-1 0 3\n-1 -1 0', '0|1|2: 0>1=2 1>2=3'],
  [',1,2\n2,5,0\n1,0,3', '1|2: 2>1=5 1>2=3'],
  ['a\tb\t1,234.5\nb\tc\t2 000', 'a|b|c: a>b=1234.5 b>c=2000'],
  ['[[], [(2, 5)], [(1, 6)]]', '0|1|2: 1>2=5 2>1=6'],
  ['[[1, 2], [2], []]', '0|1|2: 0>1=1 0>2=1 1>2=1'],
  ['{1: {2, 3}, 2: set(), 3: [1]}', '1|2|3: 1>2=1 1>3=1 3>1=1'],
  ["INF = float('inf')\ngraph = [[0, 2], [INF, 0]]", '0|1: 0>1=2'],
  ['{"b": {"a": 0.1000000000000000055}, "2": {}, "1": {}}', 'b|2|1|a: b>a=0.100000000000000006'],
  ['{(0, 0): {(0, 1): 2}}', '0,0|0,1: 0,0>0,1=2'],
  ["{'it\\'s': {\"__proto__\": 2}}", "it's|__proto__: it's>__proto__=2"],
  ['strict graph { 01 -- {1 2}; 2 -- 01 [label=3] }', '01|1|2: 01-1=1 01-2=3'],
  ['%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1', '1|2: 2-1=1'],
  ['S.#\n#5G', '0,0|0,1|1,1|1,2: 0,0>0,1=1 0,1>0,0=1 0,1>1,1=5 1,1>0,1=1 1,1>1,2=1 1,2>1,1=5'],
])('%j', async (text, expected) => {
  expect(await read(text)).toBe(expected);
});

test.each([
  ['a b 4x\nb c 2', '1 bad-weight'],
  ['a b far\nb c 2', '1 bad-weight'],
  ['3 2\n1 2 5\n2 3', '3 line-cut-short'],
  ['New York Boston 4\nBoston Albany 3', '1 field-count'],
  ["graph['A'] = {'B': 4}", '1 syntax'],
  ['3 5\n#####\n#R.O#\n#####', '3 bad-cell'],
  ['S..\n.#\n..G', '2 grid-row'],
  ['111\n01\n011', '2 grid-row'],
  ['0 4 INF\n4 0 2\nINF 2', '3 row-width'],
  ['digraph { a -> b [label=1]\nb -> c [label="far"] }', '2 bad-weight'],
  ['1 -> 2 -> 3', '1 misplaced-arrow'],
  ['a -> b\nb ->', '2 misplaced-arrow'],
  ["a b {'weight': 3}\nb c {'weight': 1", '2 bad-weight'],
  ['a\tb\t1,234', '1 unclear-decimal'],
  ['a;b;1,5\nb;c;1.234', '2 unclear-decimal'],
  ['from,to,weight\na,b,1\nb', '3 row-width'],
  ['Source,Weight\na,5', '1 no-end-columns'],
  [',P,Q\nA,0,1\nB,1,0', '2 unknown-row'],
  ['from,to,weight\na,b,1,5', '2 row-width'],
  ['from to w\na b 1\nfrom to w', '3 repeated-header'],
  ['from,to,note\na,b,"open\nb,c,x', '2 open-quote'],
  [',A,B,C\nA,0,1,2\nB,1,0,3', '3 not-square'],
  [',A,B,C\nA,0,1,2\nB,1,0,3\nC,1', '4 row-width'],
  [',A,B,C\nA,0,1,2\nB,1,0,3\nD,1,2,0', '4 unknown-row'],
  ['0 1 2 3\n1 0 x? 3\n1 2 0 3\n1 2 3 0', '2 bad-weight'],
  ['0 1 2 3\n1 0 2 3\n1 2 0 3', '3 not-square'],
  ['5\n4\n1 2 3\n2 3 4', '4 missing-edges'],
  ['3 1\n9\n1 2 3', '2 vertex-out-of-range'],
  ['p sp 3 2\na 1 2 4', '2 missing-edges'],
  ['p sp 3 1\na 1 4 4', '2 vertex-out-of-range'],
  ['p sp 3 1\na 1 2', '2 dimacs-line'],
  ['p sp 9000000 1', '1 out-of-range'],
  ['p aux sp co 1\nv 1 2 3', '0 only-coordinates'],
  ['%%MatrixMarket matrix coordinate complex general', '1 market-kind'],
  ['%%MatrixMarket matrix coordinate real general\n2 3 0', '2 not-square'],
  ["g = {\n'a': {'b': 'far'}}", '2 bad-weight'],
  ["g = {\n'a': {'b': 1}\n'b': {}}", '3 literal-comma'],
  ["g = {\n'a': {'b': 1},\n", '2 unfinished'],
  ['edges = [[1, 2, 3],\n[2, 9, 1]]\nn = 3', '2 vertex-out-of-range'],
  ['g = [[0] * 3]', '1 syntax'],
  ['['.repeat(65), '1 too-deep'],
  ['digraph {\n a -> ; }', '2 syntax'],
  ['digraph {\n a -> b [weight=far] }', '2 bad-weight'],
  ['digraph {\n a -> b', '2 unfinished'],
  [`digraph ${'{'.repeat(70)}${'}'.repeat(70)}`, '1 too-deep'],
  ['<graphml><graph>\n<edge source="a"/></graph></graphml>', '2 missing-field'],
  ['<graphml><graph>\n<node id="a">', '2 unfinished'],
  [`<graphml>${'<a>'.repeat(70)}</graphml>`, '1 too-deep'],
  ['S..\n.#.\n..', '3 grid-row'],
  ['type octile\nheight 3\nwidth 2\nmap\n..\n..', '4 grid-size'],
  ['type octile\nheight 9000\nwidth 9000\nmap\n', '4 too-many-cells'],
])('%j fails as %s', async (text, expected) => {
  expect(await read(text)).toBe(expected);
});

test.each([
  ['from to w\nx y 1', { header: false }, '1 bad-weight'],
  ['start end\na b', { header: false }, 'start|end|a|b: start>end=1 a>b=1'],
  ['My roads\na b', { skip: 1 }, 'a|b: a>b=1'],
  ['a\tb\t1,234', { decimal: 'point' }, 'a|b: a>b=1234'],
  ['a\tb\t1,234', { decimal: ',' }, 'a|b: a>b=1.234'],
  ['a b,4', { separator: 'comma' }, 'a b|4: a b>4=1'],
  ['from,to,km,min\na,b,1,2', { weight: 'MIN', from: 'to' }, 'b|a: b>a=2'],
  ['1 2 3 1999\n2 3 4 2001', { weight: 3 }, '1|2|3: 1>2=3 2>3=4'],
  ['a b 5', { weight: 'none' }, 'a|b: a>b=1'],
  ['a,b,5', { weight: 'km' }, '1 unknown-column'],
  ['3 1\n1 2 5', { firstNumber: 0 }, '0|1|2: 1>2=5'],
  ['3 1\n0 2 5', { firstNumber: 1 }, '2 vertex-out-of-range'],
  ['0 99\n0 0', { format: 'matrix', noEdge: 99, firstNumber: 1 }, '1|2: 2>1=0'],
  [',a,b\na,0,2\nb,2,0', { directed: false }, 'a|b: a-b=2'],
  ['graph { a -- b }', { directed: true }, 'a|b: a>b=1'],
  [
    '%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1',
    { directed: true },
    '1|2: 2>1=1 1>2=1',
  ],
  [
    '[[1, 2], [0, 2], [0, 1]]',
    { shape: 'neighbours' },
    '0|1|2: 0>1=1 0>2=1 1>0=1 1>2=1 2>0=1 2>1=1',
  ],
  ['[[(1, 0)], []]', { weight: 1 }, '0|1: 0>0=1'],
  ['digraph { a -> b [label=2, weight=9] }', { weight: 'weight' }, 'a|b: a>b=9'],
  ['a b', { separator: 'dash' }, '0 bad-option'],
])('%j with %j', async (text, options, expected) => {
  expect(await read(text, options)).toBe(expected);
});

test('every guess is told, and giving it back as an option changes nothing', async () => {
  for (const text of [...Object.values(SAMPLES), ...Object.values(NUMBERED)]) {
    const { guesses, format } = await engine.load(text);
    const options = Object.fromEntries(guesses.map(({ option, value }) => [option, value]));
    expect(await read(text, { ...options, format }), text).toBe(await read(text));
  }
  const { guesses } = await engine.load('Title\n;A;B\nA;0;1,5\nB;0;0');
  expect(guesses.map(({ option, value }) => `${option} ${value}`)).toEqual([
    'separator semicolon',
    'skip 1',
    'header yes',
    'noEdge 0',
    'decimal comma',
  ]);
});

test.each([
  ['9 5 1\n1 2 3\n2 3 4', 'not-a-header'],
  ['a b 2\nb c', 'missing-weight'],
  ["graph = {'a': {'b': 1}}\nother = [1]", 'unused'],
])('a doubt about %j is told as %s', async (text, code) => {
  expect((await engine.load(text)).notes.map((note) => note.code)).toContain(code);
});

test('very long lines and strings are bad input like any other', async () => {
  expect(await read(`${'"a",'.repeat(1_000_000)}"`)).toBe('1 open-quote');
  expect(await read(`digraph { a -> "${'b'.repeat(4_000_000)}"`)).toBe('1 unfinished');
  expect(await read(`["${'b'.repeat(9_000_000)}"`)).toBe('1 unfinished');
});

test('the ends that a text gives are the defaults', async () => {
  const graph = await engine.load('3\n2\n2 3 4\n3 1 5\n2 1');
  expect([graph.source, graph.target, graph.solve().distance(1)]).toEqual(['2', '1', '9']);
  expect((await engine.load('times = [[2,1,1]], n = 2, k = 2')).source).toBe('2');
});

test('a file may be gzipped, within the limit', async () => {
  const textOf = (bytes, limit = 100) => readText(new Blob([bytes]).stream(), limit);
  expect(await textOf(gzipSync('\uFEFF서울 b 1'))).toBe('서울 b 1');
  await expect(textOf(gzipSync('a'.repeat(5000)))).rejects.toMatchObject({ code: 'text-too-long' });
  await expect(textOf(gzipSync('a b 1').subarray(0, 14))).rejects.toMatchObject({
    code: 'bad-gzip',
  });
  await expect(textOf(Uint8Array.of(0xbc, 0xad))).rejects.toMatchObject({ code: 'not-utf8' });
});

test('a file in another encoding is read when the encoding is named', async () => {
  const textOf = (bytes, encoding) =>
    readText(new Blob([Uint8Array.from(bytes)]).stream(), 100, encoding);
  expect(await textOf([0xbc, 0xad, 0xbf, 0xef], 'euc-kr')).toBe('서울');
  expect(await textOf([0xff, 0xfe, 0x41, 0], 'UTF-16')).toBe('A');
  await expect(textOf([0xbc], 'euc-kr')).rejects.toMatchObject({ code: 'wrong-encoding' });
  await expect(textOf([0x41], 'morse')).rejects.toMatchObject({ code: 'unknown-encoding' });
});

test('every example in the manual is read, as the format of its section', async () => {
  const manual = readFileSync(new URL('../../docs/formats.md', import.meta.url), 'utf8');
  const formats = [];
  for (const [, text] of manual.matchAll(/```text\n([^`]*)```/g)) {
    formats.push((await engine.load(text)).format);
  }
  expect(formats.join(' ')).toBe(
    'edges edges neighbours contest cases matrix dimacs matrix-market dot mermaid graphml gml pajek tgf grid grid',
  );
});
