// Text as TeX that prints it, and never runs it.

const pairs = (list: string): string[][] =>
  list.split(/\s+/).map((pair) => [pair[0], pair.slice(1)]);

/** TeX's own characters, and those that it would set as something else. */
const AS_TEXT = pairs(
  '\\textbackslash ^textasciicircum ~textasciitilde <textless >textgreater |textbar ' +
    "'textquotesingle `textasciigrave −textminus",
);

/** What pdfLaTeX cannot read, and text fonts often lack. */
const AS_MATH = pairs(
  '∞infty →rightarrow ←leftarrow ↔leftrightarrow ↑uparrow ↓downarrow ⇒Rightarrow ↗nearrow ↘searrow ' +
    '↙swarrow ↖nwarrow ≤leq ≥geq ≠neq ≈approx ×times ÷div ±pm √surd ✓surd ✗times ∈in ∅emptyset ΣSigma ΔDelta αalpha βbeta πpi ∗ast',
);

const WRITTEN = new Map<string, string>([
  ...[...'{}$&#_%'].map((special) => [special, `\\${special}`] as const),
  ...AS_TEXT.map(([character, name]) => [character, `\\${name}{}`] as const),
  ...AS_MATH.map(([character, name]) => [character, `\\ensuremath{\\${name}}`] as const),
  ['′', "\\ensuremath{'}"],
  // The default encoding has a straight quote only in its typewriter font.
  ['"', '\\texttt{\\char34}'],
]);

export function texText(text: string): string {
  const plain = text
    .normalize('NFC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  // Two hyphens would become a dash, and two commas a quotation mark.
  return [...plain]
    .map((character) => WRITTEN.get(character) ?? character)
    .join('')
    .replace(/([-,])(?=\1)/g, '$1{}');
}

const BEYOND_PDFLATEX = /[^\n -~¡-žȘ-ț–—‘’“”…•€]|[ĦħĸĿŀŉŦŧ]/;

/** One that Linux or Overleaf, Windows, macOS, and TeX Live itself have. */
const KOREAN_FONTS = ['Noto Sans CJK KR', 'Malgun Gothic', 'Apple SD Gothic Neo', 'UnDotum.ttf'];

/** The lines that `body` needs before `\begin{document}`. The first names the programs that compile it. */
export function texPreamble(body: string[]): string[] {
  if (!body.some((line) => BEYOND_PDFLATEX.test(line)))
    return [
      '% Compile with pdflatex, xelatex or lualatex.',
      '\\usepackage{tikz,iftex,lmodern}',
      '\\ifPDFTeX\\usepackage[T1]{fontenc}\\fi',
    ];
  return [
    '% Compile with xelatex or lualatex. The first of these fonts that is installed is used.',
    '\\usepackage{tikz,fontspec}',
    ...KOREAN_FONTS.map(
      (font) => `\\IfFontExistsTF{${font}}{\\setmainfont{${font}}\\setsansfont{${font}}}{%`,
    ),
    '}'.repeat(KOREAN_FONTS.length),
  ];
}
