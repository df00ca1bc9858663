// A graph as TikZ, and any text as TeX.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEngine, exportGraph } from '../../dist/index.mjs';
import { texPreamble, texText } from '../../wasm/src/graph/tex.ts';

const engine = await createEngine();
const tikz = async (text) => exportGraph((await engine.load(text)).shape(), 'tikz');

test.each([
  ['\\input{x}', '\\textbackslash{}input\\{x\\}'],
  ['$&#_%', '\\$\\&\\#\\_\\%'],
  ['^^5c~', '\\textasciicircum{}\\textasciicircum{}5c\\textasciitilde{}'],
  ['<|>', '\\textless{}\\textbar{}\\textgreater{}'],
  ['"\'`', '\\texttt{\\char34}\\textquotesingle{}\\textasciigrave{}'],
  ['a---b,,', 'a-{}-{}-b,{},'],
  ['−∞→', '\\textminus{}\\ensuremath{\\infty}\\ensuremath{\\rightarrow}'],
  ['∗ A′', "\\ensuremath{\\ast} A\\ensuremath{'}"],
  ['\u2068서울\u2069\n\n\0e\u0301', '서울 é'],
])('%j is written as %s', (text, written) => {
  expect(texText(text)).toBe(written);
});

test('no text leaves a special character or a command of its own', () => {
  const ours = /\\[{}$&#_%]|\\text[a-z]+\{\}|\\texttt\{\\char34\}|\{\}/g;
  fc.assert(
    fc.property(fc.string({ unit: 'binary-ascii' }), (text) => {
      expect(texText(text).replace(ours, '')).not.toMatch(/[\\{}$&#^_%~<>|"'`\p{Cc}]/u);
    }),
  );
});

test('Latin text and our symbols need only pdflatex, and Korean asks for a font', () => {
  expect(texPreamble([texText('Łódź → Zürich · ∞ ≤ ∅ √2 Σ …')])[0]).toContain('pdflatex');
  expect(texPreamble(['서울']).join('\n')).toMatch(/^% Compile with xelatex.*fontspec.*CJK KR/s);
});

test('a graph keeps apart its parallel edges, and names nodes by number', async () => {
  const text = await tikz('A -> "50%" -4\n"50%" -> A 2.5\nA -> A 1\n');
  expect(text).toContain('%   \\usepackage{tikz');
  expect(text.split('\n').slice(-7)).toEqual([
    '  \\node[vertex] (v0) at (0.00,2.50) {A};',
    '  \\node[vertex] (v1) at (5.00,2.50) {50\\%};',
    '  \\draw[link] (v0) to[bend left=-12] node[weight] {$-4$} (v1);',
    '  \\draw[link] (v1) to[bend left=-12] node[weight] {$2.5$} (v0);',
    '  \\draw[link] (v0) to[loop above] node[weight] {$1$} (v0);',
    '\\end{tikzpicture}',
    '',
  ]);
  expect([text.includes('{->'), (await tikz('A -- B 1')).includes('{->')]).toEqual([true, false]);
});

test('a graph’s own coordinates are fitted to a frame', async () => {
  const shape = (await engine.load('A B 1\nB C 1')).shape();
  const positions = Float64Array.of(-100, 0, 900, 0, 400, 200);
  expect(exportGraph({ ...shape, positions }, 'tikz').match(/at \(.*?\)/g)).toEqual([
    'at (0.00,0.00)',
    'at (10.00,0.00)',
    'at (5.00,2.00)',
  ]);
});

test('a graph that TeX could not draw is refused', async () => {
  const chain = Array.from({ length: 500 }, (_, at) => `v${at} v${at + 1} 1`).join('\n');
  await expect(tikz(chain)).rejects.toThrow('500');
});
