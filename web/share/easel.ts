// Paints one drawing after another on a canvas. As an SVG image, each would be a whole document,
// which is slow to make and which the browser frees late.

import type { Size } from '../views/picture/camera.ts';
import type { Drawing } from './figure.ts';
import { FONT } from './parts.ts';
import { drawInto, pixelsOf, plain, styledRoot } from './svg-file.ts';

type Pen = OffscreenCanvasRenderingContext2D;

/** A computed style. Asking for one is slow, so elements that are marked up alike share it. */
interface Look {
  isShown: boolean;
  isVisible: boolean;
  opacity: number;
  fill: string;
  fillOpacity: number;
  stroke: string;
  strokeOpacity: number;
  line: Pick<Pen, 'lineWidth' | 'lineCap' | 'lineJoin'>;
  dashes: number[];
  isStrokeFirst: boolean;
  isStrokeScaled: boolean;
  font: string;
  fontSize: number;
  align: CanvasTextAlign;
  /** The looks of its children, by their markup. */
  inner: Map<string, Look>;
}

const MEASURES = ['x', 'y', 'width', 'height', 'rx', 'cx', 'cy', 'r'];
const GEOMETRY = new Set([...MEASURES, 'd', 'dy', 'transform']);

const numbersIn = (text: string | null): number[] =>
  text?.match(/-?[\d.]+(e[-+]?\d+)?/g)?.map(Number) ?? [];

function lookOf(element: Element, known: Map<string, Look>): Look {
  let markup = element.localName;
  for (const name of element.getAttributeNames())
    if (!GEOMETRY.has(name)) markup += ` ${name}=${element.getAttribute(name)}`;
  const look = known.get(markup) ?? computedLook(getComputedStyle(element));
  known.set(markup, look);
  return look;
}

function computedLook(style: CSSStyleDeclaration): Look {
  const [lineWidth] = numbersIn(style.strokeWidth);
  return {
    isShown: style.display !== 'none',
    isVisible: style.visibility === 'visible',
    opacity: Number(style.opacity),
    fill: plain(style.fill),
    fillOpacity: Number(style.fillOpacity),
    stroke: lineWidth > 0 ? plain(style.stroke) : 'none',
    strokeOpacity: Number(style.strokeOpacity),
    line: {
      lineWidth,
      lineCap: style.strokeLinecap as CanvasLineCap,
      lineJoin: style.strokeLinejoin as CanvasLineJoin,
    },
    dashes: numbersIn(style.strokeDasharray),
    isStrokeFirst: style.paintOrder.startsWith('stroke'),
    isStrokeScaled: style.vectorEffect !== 'non-scaling-stroke',
    font: `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${FONT}`,
    fontSize: Number.parseFloat(style.fontSize),
    align: style.textAnchor.replace('middle', 'center') as CanvasTextAlign,
    inner: new Map(),
  };
}

/** Thousands of new paths in each frame would be freed late. */
const outlines = new WeakMap<Element, { shape: string; path: Path2D }>();

function outlineOf(element: Element): Path2D {
  const [x, y, width, height, rx, cx, cy, r] = MEASURES.map((name) =>
    Number(element.getAttribute(name)),
  );
  const data = element.getAttribute('d') ?? undefined;
  const shape = data ?? [x, y, width, height, rx, cx, cy, r].join();
  const kept = outlines.get(element);
  if (kept?.shape === shape) return kept.path;
  const path = new Path2D(data);
  if (element.localName === 'circle') path.arc(cx, cy, r, 0, 2 * Math.PI);
  if (element.localName === 'rect') path.roundRect(x, y, width, height, rx);
  outlines.set(element, { shape, path });
  return path;
}

/** A board places each character of a row on its own. */
function piecesOf(element: Element, { fontSize }: Look): [text: string, x: number, y: number][] {
  const text = element.textContent.replace(/\s+/g, ' ').trim();
  const [places, shift] = [numbersIn(element.getAttribute('x')), element.getAttribute('dy') ?? '0'];
  const unit = shift.endsWith('em') ? fontSize : 1;
  const y = Number(element.getAttribute('y')) + Number.parseFloat(shift) * unit;
  if (places.length < 2) return [[text, places[0] ?? 0, y]];
  return Array.from(text, (character, at) => [character, places[at], y]);
}

/** It knows groups, paths, rectangles, circles, texts and the image of a map. Close it after use. */
export class Easel {
  readonly #root: ShadowRoot;
  readonly #pen: Pen;
  readonly #looks = new Map<string, Look>();

  constructor(
    { width, height }: Size,
    readonly scale: number,
    theme: 'light' | 'dark',
  ) {
    const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
    this.#pen = canvas.getContext('2d', { willReadFrequently: true }) as Pen;
    this.#pen.scale(canvas.width / width, canvas.height / height);
    this.#root = styledRoot(theme);
  }

  pixels(drawing: Drawing): ImageData {
    const { width, height } = this.#pen.canvas;
    this.#pen.clearRect(0, 0, width, height);
    this.#paint(drawInto(this.#root, drawing, ''), this.#looks, 1);
    return this.#pen.getImageData(0, 0, width, height);
  }

  close(): void {
    this.#root.host.remove();
  }

  #paint(element: Element, known: Map<string, Look>, outerOpacity: number): void {
    if (!(element instanceof SVGGraphicsElement)) return;
    const [pen, look] = [this.#pen, lookOf(element, known)];
    if (!look.isShown) return;
    const opacity = outerOpacity * look.opacity;
    const isMoved = element.hasAttribute('transform');
    if (isMoved) {
      pen.save();
      for (const { matrix: by } of element.transform.baseVal)
        pen.transform(by.a, by.b, by.c, by.d, by.e, by.f);
    }
    if (/^(svg|g)$/.test(element.localName)) {
      for (let child = element.firstElementChild; child; child = child.nextElementSibling)
        this.#paint(child, look.inner, opacity);
    } else if (element instanceof SVGImageElement) {
      pen.globalAlpha = opacity;
      const [map, { width, height }] = [pixelsOf(element), element];
      if (map) pen.drawImage(map, 0, 0, width.baseVal.value, height.baseVal.value);
    } else if (look.isVisible) {
      if (look.isStrokeFirst) this.#stroke(element, look, opacity);
      this.#fill(element, look, opacity);
      if (!look.isStrokeFirst) this.#stroke(element, look, opacity);
    }
    if (isMoved) pen.restore();
  }

  #write(element: Element, look: Look, how: 'fillText' | 'strokeText'): void {
    const pen = this.#pen;
    pen.font = look.font;
    pen.textAlign = look.align;
    for (const piece of piecesOf(element, look)) pen[how](...piece);
  }

  #fill(element: Element, look: Look, opacity: number): void {
    if (look.fill === 'none') return;
    const pen = this.#pen;
    pen.fillStyle = look.fill;
    pen.globalAlpha = opacity * look.fillOpacity;
    if (element.localName === 'text') this.#write(element, look, 'fillText');
    else pen.fill(outlineOf(element));
  }

  #stroke(element: Element, look: Look, opacity: number): void {
    if (look.stroke === 'none') return;
    const pen = Object.assign(this.#pen, look.line);
    pen.strokeStyle = look.stroke;
    pen.globalAlpha = opacity * look.strokeOpacity;
    pen.setLineDash(look.dashes);
    if (!look.isStrokeScaled) {
      const { a, b, c, d } = pen.getTransform();
      const factor = this.scale / Math.sqrt(Math.abs(a * d - b * c));
      pen.lineWidth *= factor;
      pen.setLineDash(look.dashes.map((length) => length * factor));
    }
    if (element.localName === 'text') this.#write(element, look, 'strokeText');
    else pen.stroke(outlineOf(element));
  }
}
