// Reads a drawing back as shapes and texts, so that no mode needs a second way to draw.

import svgpath from 'svgpath';
import type { Box, Frame, Ink, Mark, Paint, Segment, Words } from './deck.ts';

const VERBS: Record<string, Segment['verb']> = { M: 'move', L: 'line', C: 'curve', Z: 'close' };

/** SVG path data as moves, lines and cubic curves, through the matrix `[a, b, c, d, e, f]`. */
export function segmentsOf(data: string, matrix: number[]): Segment[] {
  const segments: Segment[] = [];
  const add = (letter: string, ...numbers: number[]): void => {
    const [a, b, c, d, e, f] = matrix;
    const points: Segment['points'] = [];
    for (let at = 0; at < numbers.length; at += 2) {
      const [x, y] = numbers.slice(at);
      points.push([a * x + c * y + e, b * x + d * y + f]);
    }
    segments.push({ verb: VERBS[letter.toUpperCase()], points });
  };
  const toward = (end: number, control: number): number => end + ((control - end) * 2) / 3;
  svgpath(data)
    .abs()
    .unshort()
    .unarc()
    .iterate(([letter, ...numbers], _, x, y) => {
      const [p, q, r, s] = numbers as number[];
      if (letter === 'H') add('L', p, y);
      else if (letter === 'V') add('L', x, p);
      else if (letter === 'Q')
        add('C', toward(x, p), toward(y, q), toward(r, p), toward(s, q), r, s);
      else add(letter, ...(numbers as number[]));
    });
  return segments;
}

function inkOf(colour: string, share: number): Ink | undefined {
  const channels = colour.match(/[\d.]+/g)?.map(Number);
  const opacity = share * (channels?.[3] ?? 1);
  if (!channels || opacity === 0) return undefined;
  const digits = channels
    .slice(0, 3)
    .map((value) => Math.round(value).toString(16).padStart(2, '0'));
  return { colour: digits.join('').toUpperCase(), opacity };
}

const scaleOf = ({ a, b, c, d }: DOMMatrix): number => Math.sqrt(Math.abs(a * d - b * c));

function paintOf(style: CSSStyleDeclaration, matrix: DOMMatrix, opacity: number): Paint {
  const scale = style.vectorEffect === 'non-scaling-stroke' ? 1 : scaleOf(matrix);
  const [width, dashes] = [
    Number.parseFloat(style.strokeWidth) * scale,
    (style.strokeDasharray.match(/[\d.]+/g) ?? []).map((length) => Number(length) * scale),
  ];
  const stroke = width > 0 ? inkOf(style.stroke, opacity * Number(style.strokeOpacity)) : undefined;
  return {
    fill: inkOf(style.fill, opacity * Number(style.fillOpacity)),
    stroke: stroke && { ...stroke, width, dashes, isRound: style.strokeLinecap === 'round' },
  };
}

function frameOf(element: SVGGraphicsElement, { a, d, e, f }: DOMMatrix): Frame {
  const { x, y, width, height } = element.getBBox();
  return { x: a * x + e, y: d * y + f, width: a * width, height: d * height };
}

/** A board places each digit of a row on its own. Those that touch are one number. */
function runsOf(element: SVGTextElement, size: number): { text: string; x: number }[] {
  const text = element.textContent.replace(/\s+/g, ' ').trim();
  const places = Array.from(element.x.baseVal, ({ value }) => value);
  if (places.length < 2) return [{ text, x: places[0] ?? 0 }];
  const starts = [...places.keys()].filter(
    (at) => !(Math.abs(places[at] - places[at - 1]) < 0.6 * size),
  );
  return starts.map((start, at) => {
    const end = starts[at + 1] ?? places.length;
    return { text: text.slice(start, end), x: (places[start] + places[end - 1]) / 2 };
  });
}

function wordsOf(
  element: SVGTextElement,
  style: CSSStyleDeclaration,
  matrix: DOMMatrix,
  ink: Ink,
): Words[] {
  if (element.getNumberOfChars() === 0) return [];
  const size = Number.parseFloat(style.fontSize);
  const middle = element.getStartPositionOfChar(0).y - 0.35 * size;
  return runsOf(element, size).map(({ text, x }) => ({
    kind: 'words',
    text,
    x: matrix.a * x + matrix.e,
    y: matrix.d * middle + matrix.f,
    size: size * scaleOf(matrix),
    anchor: style.textAnchor as Words['anchor'],
    isBold: Number(style.fontWeight) >= 600,
    ink,
  }));
}

function marksIn(element: Element, outerOpacity: number): Mark[] {
  if (!(element instanceof SVGGraphicsElement)) return [];
  const style = getComputedStyle(element);
  const opacity = outerOpacity * Number(style.opacity);
  if (element.matches('svg, g'))
    return [...element.children].flatMap((child) => marksIn(child, opacity));
  const matrix = element.getCTM() as DOMMatrix;
  if (element instanceof SVGImageElement)
    return [{ kind: 'picture', ...frameOf(element, matrix), data: element.href.baseVal }];
  const paint = paintOf(style, matrix, opacity);
  if (style.visibility !== 'visible' || !(paint.fill || paint.stroke)) return [];
  if (element instanceof SVGTextElement)
    return paint.fill ? wordsOf(element, style, matrix, paint.fill) : [];
  if (element instanceof SVGPathElement) {
    const { a, b, c, d, e, f } = matrix;
    const segments = segmentsOf(element.getAttribute('d') ?? '', [a, b, c, d, e, f]);
    return segments.length > 1 ? [{ kind: 'path', segments, ...paint }] : [];
  }
  const frame = frameOf(element, matrix);
  const corner = element instanceof SVGRectElement ? element.rx.baseVal.value * matrix.a : 0;
  const isEllipse =
    element.matches('circle, ellipse') || 2 * corner > Math.max(frame.width, frame.height) - 0.1;
  const radius = Math.min(corner, frame.width / 2, frame.height / 2);
  return [{ kind: isEllipse ? 'ellipse' : 'box', ...frame, radius, ...paint }];
}

function isLabelOf(box: Mark | undefined, words: Words): box is Box {
  if (!box || !('radius' in box) || box.label || words.anchor !== 'middle') return false;
  return Math.hypot(box.x + box.width / 2 - words.x, box.y + box.height / 2 - words.y) < 1.5;
}

/** `drawing` has its looks in attributes, and is made of paths, texts, images and upright rectangles and circles. */
export function marksOf(drawing: SVGSVGElement): Mark[] {
  // Only what is in the document can be measured. The shadow keeps the page's styles off it.
  const host = document.createElement('div');
  host.attachShadow({ mode: 'open' }).append(drawing);
  document.documentElement.append(host);
  const all = marksIn(drawing, 1);
  host.remove();
  const marks: Mark[] = [];
  for (const mark of all) {
    const last = marks.at(-1);
    if (mark.kind === 'words' && isLabelOf(last, mark)) last.label = mark;
    else marks.push(mark);
  }
  return marks;
}
