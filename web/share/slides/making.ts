// From a run's steps to the files of each format.

import type { Story } from '../../modes/story.ts';
import { failure, orThrow } from '../../player/latest.ts';
import { Part } from '../../player/part.ts';
import type { Task } from '../../player/task.ts';
import { loadScript } from '../../views/handing/script.ts';
import { svgElement, svgFile } from '../svg-file.ts';
import { slideBody, slideWords, wholeSlide } from './drawing.ts';
import type { Writers } from './writers.ts';

export const FORMATS = ['pptx', 'pdf', 'tikz'] as const;
export type Format = (typeof FORMATS)[number];

const part = new Part(async () => (await loadScript<{ writers: Writers }>('slides.js')).writers);

/** Each slide of a map holds a large image. */
export const mostSlides = (story: Story): number => (story.mode.backdrop?.(story.at(0)) ? 40 : 200);

export const slideImage = (story: Story, step: number): Blob =>
  svgFile(wholeSlide(story, step), '', 'light');

/** Pauses between steps, so that the page can show progress and hear Cancel. */
async function eachStep<T>(steps: number[], task: Task, make: (step: number) => T): Promise<T[]> {
  const made: T[] = [];
  for (const step of steps) {
    await new Promise((resume) => setTimeout(resume));
    if (task.signal.aborted) orThrow(failure('cancelled'));
    made.push(make(step));
    task.advance(made.length / steps.length);
  }
  return made;
}

/** One file, or for `pdf` an image of each page to print. */
export async function makeSlides(
  task: Task,
  story: Story,
  format: Format,
  steps: number[],
): Promise<Blob[]> {
  if (format === 'pdf') return eachStep(steps, task, (step) => slideImage(story, step));
  const { marksOf, pptxFile, beamerText, suitsTikz } = orThrow(await part.load());
  const slides = await eachStep(steps, task, (step) => {
    const marks = marksOf(svgElement(slideBody(story, step), '', 'light'));
    const slide = { ...slideWords(story, step), marks };
    return orThrow(format === 'tikz' && !suitsTikz(slide) ? failure('too-detailed') : slide);
  });
  return [
    format === 'tikz' ? new Blob([beamerText(slides)]) : await pptxFile(slides, story.language),
  ];
}
