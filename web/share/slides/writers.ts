// slides.js: what writes PPTX and Beamer files. It leaves itself on its script element.

import { beamerText, suitsTikz } from './beamer.ts';
import { marksOf } from './marks.ts';
import { pptxFile } from './pptx.ts';

const writers = { marksOf, pptxFile, beamerText, suitsTikz };
export type Writers = typeof writers;

Object.assign(document.currentScript ?? {}, { writers });
