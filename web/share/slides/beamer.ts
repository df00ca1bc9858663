// Slides as a Beamer document, whose frames can be pasted into another.

import { texPreamble, texText } from '../../../wasm/src/web.ts';
import {
  BOTTOM,
  type Box,
  type Ink,
  MARGIN,
  type Mark,
  type Paint,
  type Segment,
  SLIDE,
  type Slide,
  TOP,
  type Words,
} from './deck.ts';

/** Shapes and segments on one slide. Beyond this TeX takes minutes, or runs out of memory. */
const MOST_PIECES = 8000;
const ANCHORS = { start: 'base west', middle: 'base', end: 'base east' };

const short = (value: number): number => Number(value.toFixed(2));
const at = (x: number, y: number): string => `(${short(x)},${short(y)})`;

/** Spelled out, so that a frame needs no definitions from elsewhere. */
function inked(part: 'fill' | 'draw' | 'text', { colour, opacity }: Ink): string[] {
  const [red, green, blue] = [0, 2, 4].map((digit) =>
    Number.parseInt(colour.slice(digit, digit + 2), 16),
  );
  return [
    `${part}={rgb,255:red,${red};green,${green};blue,${blue}}`,
    ...(opacity < 1 ? [`${part} opacity=${short(opacity)}`] : []),
  ];
}

function painted({ fill, stroke }: Paint): string[] {
  const options = fill ? inked('fill', fill) : [];
  if (!stroke) return options;
  options.push(...inked('draw', stroke), `line width=${short(stroke.width)}pt`);
  if (stroke.isRound) options.push('line cap=round', 'line join=round');
  // SVG repeats an odd list, and TikZ wants pairs.
  const dashes = stroke.dashes.length % 2 ? [...stroke.dashes, ...stroke.dashes] : stroke.dashes;
  const pattern = dashes.map((length, turn) => `${turn % 2 ? 'off' : 'on'} ${short(length)}pt`);
  return dashes.length > 0 ? [...options, `dash pattern=${pattern.join(' ')}`] : options;
}

function node({ text, x, y, size, anchor, isBold, ink }: Words): string {
  const font = `font=\\fontsize{${short(size)}}{0}\\selectfont${isBold ? '\\bfseries' : ''}`;
  const options = [`anchor=${ANCHORS[anchor]}`, ...inked('text', ink), font];
  return `\\node[${options.join(', ')}] at ${at(x, y + 0.35 * size)} {${texText(text)}};`;
}

function segment({ verb, points }: Segment): string {
  const [one, two, end] = points.map((point) => at(...point));
  if (verb === 'curve') return ` .. controls ${one} and ${two} .. ${end}`;
  // TeX limits the length of a line.
  return { move: `\n  ${one}`, line: ` -- ${one}`, close: ' -- cycle' }[verb];
}

function outline({ kind, x, y, width, height, radius }: Box): string {
  if (kind === 'ellipse')
    return `${at(x + width / 2, y + height / 2)} ellipse (${short(width / 2)}pt and ${short(height / 2)}pt)`;
  return `[rounded corners=${short(radius)}pt] ${at(x, y)} rectangle ${at(x + width, y + height)}`;
}

function commands(mark: Mark): string[] {
  if (mark.kind === 'picture') return [];
  if (mark.kind === 'words') return [node(mark)];
  const start = `\\path[${painted(mark).join(', ')}]`;
  if (mark.kind === 'path') return [`${start}${mark.segments.map(segment).join('')};`];
  return [`${start} ${outline(mark)};`, ...(mark.label ? [node(mark.label)] : [])];
}

/** Every picture has the same bounds, so nothing moves from one frame to the next. */
function frame({ title, sentence, marks }: Slide): string[] {
  return [
    '\\begin{frame}[t]',
    `\\frametitle{${texText(title)}}`,
    '\\resizebox{\\linewidth}{!}{\\begin{tikzpicture}[x=1pt, y=-1pt, inner sep=0pt]',
    `\\useasboundingbox ${at(MARGIN, TOP)} rectangle ${at(SLIDE.width - MARGIN, BOTTOM)};`,
    ...marks.flatMap(commands),
    '\\end{tikzpicture}}',
    `\\par{\\small ${texText(sentence)}\\par}`,
    '\\end{frame}',
    '',
  ];
}

export function suitsTikz({ marks }: Slide): boolean {
  const pieces = marks.reduce(
    (sum, mark) => sum + (mark.kind === 'path' ? mark.segments.length : 1),
    0,
  );
  return pieces <= MOST_PIECES && marks.every(({ kind }) => kind !== 'picture');
}

/** Each slide must suit TikZ. */
export function beamerText(slides: Slide[]): string {
  const frames = slides.flatMap(frame);
  const [programs, ...packages] = texPreamble(frames);
  return [
    programs,
    '\\documentclass[aspectratio=169]{beamer}',
    ...packages,
    '\\setbeamertemplate{navigation symbols}{}',
    '\\begin{document}\n',
    ...frames,
    '\\end{document}\n',
  ].join('\n');
}
