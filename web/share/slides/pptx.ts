// Slides as a PowerPoint file of shapes and text that can be edited.

import JSZip from 'jszip';
import PptxGenJS from 'pptxgenjs';
import type { Language } from '../../../wasm/src/web.ts';
import { xmlCharacters } from '../escape.ts';
import {
  BOTTOM,
  type Frame,
  type Ink,
  MARGIN,
  type Mark,
  type Paint,
  type Path,
  SLIDE,
  type Slide,
  TOP,
  type Words,
} from './deck.ts';

type Options = PptxGenJS.TextPropsOptions;

/** Office has these on Windows and macOS, and other programs put one of their own in their place. */
const FONTS: Record<Language, Options> = {
  en: { fontFace: 'Arial', lang: 'en-US' },
  ko: { fontFace: 'Malgun Gothic', lang: 'ko-KR' },
};
const TEXT: Options = { color: '1F2530', margin: 0, align: 'left' };
const ALIGNS = { start: 'left', middle: 'center', end: 'right' } as const;

const inches = (points: number): number => points / 72;

function placed({ x, y, width, height }: Frame): PptxGenJS.PositionProps {
  return { x: inches(x), y: inches(y), w: inches(width), h: inches(height) };
}

const band = (y: number, height: number): PptxGenJS.PositionProps =>
  placed({ x: MARGIN, y, width: SLIDE.width - 2 * MARGIN, height });

function coloured({ colour, opacity }: Ink): { color: string; transparency: number } {
  return { color: colour, transparency: Math.round(100 * (1 - opacity)) };
}

function painted({ fill, stroke }: Paint): Pick<Options, 'fill' | 'line'> {
  if (!stroke) return { fill: fill && coloured(fill) };
  const { width, dashes } = stroke;
  const dash = dashes.length > 2 ? 'sysDashDot' : dashes[0] > width ? 'sysDash' : 'sysDot';
  const dashType = (dashes.length === 0 ? 'solid' : dash) as 'solid';
  return { fill: fill && coloured(fill), line: { ...coloured(stroke), width, dashType } };
}

function lettered({ size, isBold, anchor, ink }: Words): Options {
  const fontSize = Math.max(1, Math.round(size * 2) / 2);
  return {
    ...coloured(ink),
    fontSize,
    bold: isBold,
    align: ALIGNS[anchor],
    valign: 'middle',
    margin: 0,
    wrap: false,
  };
}

/** Wide enough in any font, since some programs centre a line that overflows its box. */
function frameAround({ text, x, y, size, anchor }: Words): Frame {
  const width =
    size * [...text].reduce((sum, letter) => sum + (letter < '\u1100' ? 0.7 : 1.1), 0.5);
  const left = x - width * { start: 0, middle: 0.5, end: 1 }[anchor];
  return { x: left, y: y - size * 0.7, width, height: size * 1.4 };
}

function freeform({ segments }: Path): PptxGenJS.ShapeProps {
  const all = segments.flatMap(({ points }) => points);
  const [[x, right], [y, bottom]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((pick) =>
      all.reduce((best, point) => pick(best, point[axis]), all[0][axis]),
    ),
  );
  const points = segments.map(
    ({ verb, points }): NonNullable<PptxGenJS.ShapeProps['points']>[number] => {
      if (verb === 'close') return { close: true };
      const [one, two, end] = points.map((point) => ({
        x: inches(point[0] - x),
        y: inches(point[1] - y),
      }));
      if (verb !== 'curve') return { ...one, moveTo: verb === 'move' };
      return { ...end, curve: { type: 'cubic', x1: one.x, y1: one.y, x2: two.x, y2: two.y } };
    },
  );
  // A path is scaled by its frame, which therefore cannot be flat.
  return {
    ...placed({ x, y, width: Math.max(right - x, 0.1), height: Math.max(bottom - y, 0.1) }),
    points,
  };
}

function addMark(page: PptxGenJS.Slide, mark: Mark, font: Options): void {
  if (mark.kind === 'picture') page.addImage({ data: mark.data, ...placed(mark) });
  else if (mark.kind === 'words')
    page.addText(mark.text, {
      ...font,
      ...lettered(mark),
      ...placed(frameAround(mark)),
      wrap: true,
      isTextBox: true,
    });
  else if (mark.kind === 'path')
    page.addShape('custGeom' as PptxGenJS.SHAPE_NAME, { ...freeform(mark), ...painted(mark) });
  else {
    const { kind, radius, label } = mark;
    const shape = kind === 'ellipse' ? kind : radius > 0 ? 'roundRect' : 'rect';
    const rectRadius = shape === 'roundRect' ? inches(radius) : undefined;
    const options = { ...placed(mark), ...painted(mark), rectRadius };
    if (label) page.addText(label.text, { ...font, ...lettered(label), ...options, shape });
    else page.addShape(shape, options);
  }
}

export async function pptxFile(slides: Slide[], language: Language): Promise<Blob> {
  const deck = new PptxGenJS();
  const font = FONTS[language];
  Object.assign(deck, {
    layout: 'LAYOUT_WIDE',
    title: 'Pathlight',
    subject: '',
    author: '',
    company: '',
  });
  // A real title shows in the outline, and is read out first.
  const options = {
    ...TEXT,
    ...band(14, TOP - 18),
    name: 'title',
    type: 'title',
    bold: true,
    valign: 'middle',
  } as const;
  deck.defineSlideMaster({ title: 'Step', objects: [{ placeholder: { options, text: '' } }] });
  for (const { title, titleSize, sentence, sentenceSize, marks } of slides) {
    const page = deck.addSlide({ masterName: 'Step' });
    page.addText(xmlCharacters(title), {
      ...font,
      placeholder: 'title',
      fontSize: Math.floor(titleSize),
    });
    for (const mark of marks) addMark(page, mark, font);
    const said = xmlCharacters(sentence);
    const place = band(BOTTOM + 4, SLIDE.height - BOTTOM - 12);
    page.addText(said, {
      ...font,
      ...TEXT,
      ...place,
      fontSize: sentenceSize,
      valign: 'top',
      isTextBox: true,
    });
    page.addNotes(said);
  }
  // PptxGenJS compresses only what it saves by itself, and these slides shrink tenfold.
  const zip = await JSZip.loadAsync((await deck.write({ outputType: 'uint8array' })) as Uint8Array);
  const bytes = await zip.generateAsync({ type: 'arraybuffer', compression: 'DEFLATE' });
  return new Blob([bytes], {
    type: 'application/vnd.openxmlformats-officedocument.presentationml.presentation',
  });
}
