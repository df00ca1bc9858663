// Texts that could pass for something they are not: each is read rightly, asked about, or refused.

import { describe, expect, test } from 'vitest';
import { engine, read } from './reading.js';
import { seeded } from './references.js';

const PQR = 'P|Q|R: P>Q=4 Q>R=7';
const BOTH_WAYS = 'P|Q|R: P-Q=4 Q-R=7';
const MAZE = '1,1|1,2|2,2: 1,1>1,2=1 1,2>1,1=1 1,2>2,2=1 2,2>1,2=1';

const graphMl = (keys, one, other) =>
  `<graphml>${keys}<graph edgedefault="directed"><edge source="P" target="Q">${one}</edge><edge source="Q" target="R">${other}</edge></graph></graphml>`;

const RIGHT = {
  'columns by their meaning': [
    ['x,y,w\nP,Q,4\nQ,R,7', PQR],
    ['name,friend,weight\nP,Q,4', 'P|Q: P>Q=4'],
    ['#,from,to\n1,P,Q\n2,Q,R', 'P|Q|R: P>Q=1 Q>R=1'],
    ['목록,요금\nP-Q,4\nQ-R,7', BOTH_WAYS],
    ['LINK_ID,F_NODE,T_NODE,LANES,LENGTH\n901,P,Q,2,4\n902,Q,R,3,7', PQR],
    ['연번,호선,출발역,도착역,역간거리(km)\n1,2,P,Q,4\n2,2,Q,R,7', PQR],
    ['year,origin,destination,travel_time\n2019,P,Q,4\n2020,Q,R,7', PQR],
    ['from_stop_id,to_stop_id,transfer_type,min_transfer_time\nP,Q,2,4\nQ,R,2,7', PQR],
    ['carrier,left,right,effort\nAir,P,Q,4\nSea,Q,R,7', PQR],
    ['from,to,line\nP,Q,4\nQ,R,7', 'P|Q|R: P>Q=1 Q>R=1'],
    ['source,target,year\nP,Q,1999\nQ,R,2004', 'P|Q|R: P>Q=1 Q>R=1'],
  ],
  'the one number that an edge has': [
    ["P Q {'hops': 4}\nQ R {'hops': 7}", PQR],
    ["{'P': {'Q': {0: {'ride': 4}}}, 'Q': {'R': {0: {'ride': 7}}}}", PQR],
    [
      '{"links": [{"source": "P", "target": "Q", "id": 8, "ride": 4}, {"source": "Q", "target": "R", "id": 9, "ride": 7}], "directed": true}',
      PQR,
    ],
    [
      graphMl(
        '<key id="d" for="edge" attr.name="ride"/>',
        '<data key="d">4</data>',
        '<data key="d">7</data>',
      ),
      PQR,
    ],
  ],
  'units and grouping marks': [
    ['P Q 4,000원\nQ R 7,500원', 'P|Q|R: P>Q=4000 Q>R=7500'],
    ['P: Q(4 km)\nQ: R(7 km)', PQR],
    ['P: Q 4분\nQ: R 7분', PQR],
    ['digraph { P -> Q [label="w=4"]; Q -> R [label="w=7"] }', PQR],
    ['from,to,length\nP,Q,4 km\nQ,R,7 km', PQR],
    ['P Q 4분\nQ R 7분', PQR],
    ['출발\t도착\t요금\nP\tQ\t4,000원\nQ\tR\t700원', 'P|Q|R: P>Q=4000 Q>R=700'],
    ['from,to,fare\nP,Q,"$1,250"\nQ,R,$7', 'P|Q|R: P>Q=1250 Q>R=7'],
    ['digraph { P -> Q [label="4 min"]; Q -> R [label="7 min"] }', PQR],
  ],
  'lists of neighbours': [
    ['Vertex 0: 1 2\nVertex 1: 2\nVertex 2:', '0|1|2: 0>1=1 0>2=1 1>2=1'],
    ['P: Q-4\nQ: R-7\nR: 없음', PQR],
    [
      'Old Mill: New Dock\nNew Dock: Old Mill',
      'Old Mill|New Dock: Old Mill>New Dock=1 New Dock>Old Mill=1',
    ],
    ['0 -> 1 -> 2 -> NULL\n1 -> NULL\n2 -> NULL', '0|1|2: 0>1=1 0>2=1'],
    ['0 -> 1, 2\n1 ->\n2 ->', '0|1|2: 0>1=1 0>2=1'],
    ['Vertex 0： 1，2\nVertex 1： 2', '0|1|2: 0>1=1 0>2=1 1>2=1'],
    ['0 -> 1, 2\n1 -> 2\n2 -> 0, 1, 3', '0|1|2|3: 0>1=1 0>2=1 1>2=1 2>0=1 2>1=1 2>3=1'],
    ['1\t2,4\t3,9\n2\t3,7\n3', '1|2|3: 1>2=4 1>3=9 2>3=7'],
    ['P: Q R\nQ: R', 'P|Q|R: P>Q=1 P>R=1 Q>R=1'],
    ['Friends\n\nP: Q(4)\nQ: R(7)\nR:', PQR],
    ['P: (Q, 4)\nQ: (R, 7)', PQR],
    ['P: Q, R', 'P|Q|R: P>Q=1 P>R=1'],
    ['P: Q:4, R:7', 'P|Q|R: P>Q=4 P>R=7'],
    ['P: Q(4), R(7)', 'P|Q|R: P>Q=4 P>R=7'],
    ['0: 1, 2, 3', '0|1|2|3: 0>1=1 0>2=1 0>3=1'],
    ['Gate: P,Hall,4', 'Gate: P|Hall: Gate: P>Hall=4'],
    ['Gate: P,Gate: Q,4', 'Gate: P|Gate: Q: Gate: P>Gate: Q=4'],
  ],
  'other ways to type an edge': [
    ['P~Q 4\nQ~R 7', BOTH_WAYS],
    ['P-Q: 4\nQ-R: 7', BOTH_WAYS],
    ['Roads:\nP Q 4\nQ R 7', PQR],
    ['(0, 0) (0, 1) 4\n(0,1) (1,1) 7', '(0, 0)|(0, 1)|(1, 1): (0, 0)>(0, 1)=4 (0, 1)>(1, 1)=7'],
    ['gym-park\npark-zoo', 'gym|park|zoo: gym-park=1 park-zoo=1'],
    [
      "(0, 0) (0, 1) {'weight': 4}\n(0, 1) (1, 1) {'weight': 7}",
      '(0, 0)|(0, 1)|(1, 1): (0, 0)>(0, 1)=4 (0, 1)>(1, 1)=7',
    ],
    ['P，Q，4\nQ，R，7', PQR],
    [
      'from,to,km\nDock #1,Dock #2,4\n#3,Dock #1,7',
      'Dock #1|Dock #2|#3: Dock #1>Dock #2=4 #3>Dock #1=7',
    ],
  ],
  'a count of cases': [
    ['Sample input\n2\n3 2\n1 2 4\n2 3 7\n2 1\n1 2 9', '1|2|3: 1>2=4 2>3=7'],
    ['2\n3 2\n1 2 4\n2 3 7\n2 1\n1 2 9', '1|2|3: 1>2=4 2>3=7'],
    ['2\n3 2 1\n1 2 4\n2 3 7\n2 1 2\n1 2 9', '1|2|3: 1>2=4 2>3=7'],
    ['2\n2 2\n0 1 4\n1 2 7\n1 1\n0 1 9', '0|1|2: 0>1=4 1>2=7'],
  ],
  tables: [
    ['| from | to | weight |\n|---|---|---|\n| P | Q | 4 |\n| Q | R | 7 |', PQR],
    ['| u | v | w |\n|:-:|:-:|--:|\n| P | Q | 4 |\n| Q | R | 7 |', PQR],
    ['u | v | w\n--|---|--\nP | Q | 4\nQ | R | 7', PQR],
    ['P\nQ 4\nR 9 7', 'P|Q|R: Q-P=4 R-P=9 R-Q=7'],
    ['P\n4 Q\n9 7 R', 'P|Q|R: Q-P=4 R-P=9 R-Q=7'],
    [',Q,R\nP,4,9\nQ,,7', 'P|Q|R: P-Q=4 P-R=9 Q-R=7'],
    ['0 4 9\n0 7\n0', '0|1|2: 0-1=4 0-2=9 1-2=7'],
    ['0\n4 0\n9 7 0', '0|1|2: 1-0=4 2-0=9 2-1=7'],
    [',P,Q,R\nP,0\nQ,4,0\nR,9,7,0', 'P|Q|R: Q-P=4 R-P=9 R-Q=7'],
    [',P,Q,R\nP,0,4,9\nQ,,0,7\nR,,,0', 'P|Q|R: P-Q=4 P-R=9 Q-R=7'],
    [',"Old\nMill",Q\n"Old\nMill",0,4\nQ,7,0', 'Old Mill|Q: Old Mill>Q=4 Q>Old Mill=7'],
    ['from,to,weight\n1,2.0,4\n2,3.0,7', '1|2|3: 1>2=4 2>3=7'],
    ['1.1 1.10 4', '1.1|1.10: 1.1>1.10=4'],
    [`P 한강 4\n${'한강'.normalize('NFD')} R 7`, 'P|한강|R: P>한강=4 한강>R=7'],
  ],
  mazes: [
    ['S(12)\n#G', '0,0|0,1|1,1: 0,0>0,1=12 0,1>0,0=1 0,1>1,1=1 1,1>0,1=12'],
    ['####\n#A #\n##B#\n####', MAZE],
    ['const maze = [\n  "####",\n  "#S #",\n  "##G#",\n  "####",\n];', MAZE],
  ],
  literals: [
    ['{(0, 0): [(0, 1)], (0, 1): [(1, 1)]}', '0,0|0,1|1,1: 0,0>0,1=1 0,1>1,1=1'],
    ['adj = [[1, 2], [0, 2], [0, 1]]', '0|1|2: 0>1=1 0>2=1 1>0=1 1>2=1 2>0=1 2>1=1'],
    ["{'from': ['P', 'Q'], 'to': ['Q', 'R'], 'weight': [4, 7]}", PQR],
    ["{('P', 'Q'): 4, ('Q', 'R'): 7}", PQR],
    ["[('P', 'Q', 0, {'length': 4}), ('Q', 'R', 0, {'length': 7})]", PQR],
    ['[{"출발": "P", "도착": "Q", "거리": "4km"}, {"출발": "Q", "도착": "R", "거리": "7km"}]', PQR],
    ['vector<vector<pair<int, int>>> adj = {{{1, 4}}, {}};', '0|1: 0>1=4'],
    ['MAX = 999\nd = [[0, 4], [MAX, 0]]', '0|1: 0>1=4'],
    ["self.graph = {'P': {'Q': 4}, 'Q': {'R': 7}}", PQR],
    ['roads = dict(P=dict(Q=4), Q=dict(R=7))', PQR],
    ['array([[0, 4],\n       [7, 0]], dtype=int32)', '0|1: 0>1=4 1>0=7'],
    ['np.array([[0, 4], [np.nan, 0]])', '0|1: 0>1=4'],
    ['int[][] d = {{0, 4}, {Integer.MAX_VALUE, 0}};', '0|1: 0>1=4'],
    ['{"P": {"Q": 2.5E-3}}', 'P|Q: P>Q=0.0025'],
    ['[[0.  1.5 0. ]\n [0.  0.  2. ]\n [3.  0.  0. ]]', '0|1|2: 0>1=1.5 1>2=2 2>0=3'],
    [
      '{"options": {"type": "undirected"}, "nodes": [{"key": "P"}], "edges": [{"source": "P", "target": "Q", "attributes": {"weight": 4}}, {"source": "Q", "target": "R", "attributes": {"weight": 7}}]}',
      BOTH_WAYS,
    ],
    [
      '[{"data": {"id": "P"}}, {"data": {"id": "e", "source": "P", "target": "Q", "weight": 4}}, {"data": {"id": "f", "source": "Q", "target": "R", "weight": 7}}]',
      PQR,
    ],
  ],
  "other programs' files": [
    [
      'graph [\n node [ id 0 label "P" ] node [ id 1 label "Q" ] node [ id 2 label "R" ]\n edge [ source 0 target 1 value 4 ] edge [ source 1 target 2 value 7 ]\n]',
      BOTH_WAYS,
    ],
    [
      'A small town\n*Vertices 3\n1 "P"\n2 "Q"\n3 "R"\n*Arcs\n1 2 4\n*Edges\n2 3 7',
      'P|Q|R: P>Q=4 Q>R=7 R>Q=7',
    ],
    ['*vertices 3\n*arcslist\n1 2 3', '1|2|3: 1>2=1 1>3=1'],
    [
      '<gexf><graph defaultedgetype="directed"><nodes><node id="0" label="P"/><node id="1" label="Q"/><node id="2" label="R"/></nodes><edges><edge source="0" target="1" weight="4"/><edge source="1" target="2" weight="7"/></edges></graph></gexf>',
      PQR,
    ],
    ['1 P\n2 Q\n3 R\n#\n1 2 4\n2 3 7', PQR],
    ['%MatrixMarket matrix coordinate real general\n2 2 1\n1 2 4', '1|2: 1>2=4'],
    ['flowchart LR\n  a[P] -->|4| b((Q))\n  b -- 7 --> c{R}\n  style a fill:#f9f', PQR],
    ['graph TD;\n P ---|4| Q; Q ---|7| R', BOTH_WAYS],
  ],
  'DOT as Graphviz reads it': [
    ['digraph /* map */ { P /* a */ -> // b\n Q [label=4 /* c */]\n# d\n Q -> R [label=7] }', PQR],
    ['digraph { P -> Q, R }', 'P|Q|R: P>Q=1 P>R=1'],
    ['digraph { P; Q -> P [dir=back, label=4]; Q -> R [label=7] }', PQR],
    ['digraph { P -> subgraph s { Q R } }', 'P|Q|R: P>Q=1 P>R=1'],
    ['digraph { subgraph cluster_a { edge [label=4]; P -> Q } Q -> R }', 'P|Q|R: P>Q=4 Q>R=1'],
  ],
};

describe.each(Object.entries(RIGHT))('%s', (_, cases) => {
  test.each(cases)('%j', async (text, expected) => {
    expect(await read(text)).toBe(expected);
    expect(await read(`\uFEFF\n${text}\n\n`.replaceAll('\n', '\r\n'))).toBe(expected);
  });
});

test.each([
  [
    'from,to,spring,autumn\nP,Q,4,1\nQ,R,7,2',
    'weight',
    { spring: PQR, autumn: 'P|Q|R: P>Q=1 Q>R=2' },
  ],
  [
    "P Q {'up': 4, 'down': 1}\nQ R {'up': 7, 'down': 2}",
    'weight',
    { up: PQR, down: 'P|Q|R: P>Q=1 Q>R=2' },
  ],
  [
    '1 2 3\n2 3\n3 1 2',
    'format',
    { edges: '1|2|3: 1>2=3 2>3=1 3>1=2', neighbours: '1|2|3: 1>2=1 1>3=1 2>3=1 3>1=1 3>2=1' },
  ],
  ['Road map\nP Q 4\nQ R 7', 'skip', { 0: 'Road|map|P|Q|R: Road>map=1 P>Q=4 Q>R=7', 1: PQR }],
  [
    'town1,town2\nP,Q\nQ,R',
    'skip',
    { 0: 'town1|town2|P|Q|R: town1>town2=1 P>Q=1 Q>R=1', 1: 'P|Q|R: P>Q=1 Q>R=1' },
  ],
  [
    '[[1, 2], [0, 2], [0, 1]]',
    'shape',
    { edges: '1|2|0: 1>2=1 0>2=1 0>1=1', neighbours: '0|1|2: 0>1=1 0>2=1 1>0=1 1>2=1 2>0=1 2>1=1' },
  ],
])('%j can be read in two ways, and asks for the %s', async (text, option, readings) => {
  const [one, other] = Object.keys(readings);
  await expect(engine.load(text)).rejects.toThrow(`--${option} ${one} or --${option} ${other}`);
  for (const value of [one, other])
    expect(await read(text, { [option]: value })).toBe(readings[value]);
  expect(await read(text, { ask: false })).toBe(readings[one]);
});

test('two readings that agree raise no question', async () => {
  expect(await read('from,to,spring,autumn\nP,Q,4,4\nQ,R,7,7')).toBe(PQR);
});

test.each([
  ['+-+-+-+\n|   | |\n+ + + +\n| |   |\n+-+-+-+', '0 maze-symbols'],
  ['@@@@@\n@o  @\n@@@*@\n@@@@@', '0 maze-symbols'],
  ['SOOX\nXOXO\nOOOG', '0 maze-symbols'],
  ['⬛⬜⬛\n⬜⬜⬛\n⬛⬜⬜', '0 maze-symbols'],
  ['PQ 4\nQR 7\nPR 9', '0 weights-as-vertices'],
  ['P-Q-R\nR-S', '0 no-edges'],
  ['호선,역명,역간거리(km)\n1,P,0\n1,Q,1.1\n1,R,1', '1 no-end-columns'],
  ['연번,호선,역명,거리\n1,1,P,0\n2,1,Q,4\n3,2,R,7', '1 no-end-columns'],
  ['trip_id,arrival_time,stop_id,stop_sequence\nT,08:00,P,1\nT,08:04,Q,2', '1 no-end-columns'],
  ['P Q 4km\nQ R 700m', '2 mixed-units'],
  ['3\n3 2\n1 2 4\n2 3 7\n2 1\n1 2 9', '1 case-count'],
  ['2\n3 2\n1 2 4\n2 8 7\n2 1\n1 2 9', '4 vertex-out-of-range'],
  ['add(P Q)\nadd(Q R)', '0 odd-label'],
  ['1/2/4\n2/3/7\n3/1/9', '0 no-edges'],
  ['Red,P,Q,4\nRed,Q,R,7', '1 field-count'],
  ['graph [ edge [ source 0 ] ]', '1 missing-field'],
  ['*Vertices 2\n*Arcs\n1 3', '3 vertex-out-of-range'],
  ['graph LR\n P --> Q\n Q ==', '3 syntax'],
])('%j is refused as %s', async (text, expected) => {
  expect(await read(text)).toBe(expected);
});

test('a damaged text of any kind is read or refused, and never breaks a reader', async () => {
  const between = seeded(13);
  const texts = Object.values(RIGHT).flatMap((cases) => cases.map(([text]) => text));
  const pick = (text) => between(0, text.length);
  const outcomes = new Set();
  for (let round = 0; round < Number(process.env.PATHLIGHT_FUZZ_ROUNDS ?? 4000); round++) {
    let text = texts[round % texts.length];
    for (let cuts = between(1, 3); cuts > 0; cuts--) {
      const donor = between(0, 1) ? text : texts[between(0, texts.length - 1)];
      const [at, from] = [pick(text), pick(donor)];
      text =
        text.slice(0, at) +
        donor.slice(from, from + between(0, 8)) +
        text.slice(at + between(0, 4));
    }
    const error = await engine
      .load(text)
      .then((graph) => void graph.solve())
      .catch((thrown) => thrown);
    expect(error === undefined || error.name === 'PathlightError', `${text}\n${error?.stack}`).toBe(
      true,
    );
    expect(error?.message ?? '', text).not.toMatch(/undefined|NaN|\[object/);
    outcomes.add(error?.code);
  }
  expect(outcomes.size).toBeGreaterThan(20);
});
