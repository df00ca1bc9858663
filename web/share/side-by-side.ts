// Runs of one input beside each other, each under its name and its work.

import { type SVGTemplateResult, svg } from 'lit';
import { compareText, shareText } from '../locales/page.ts';
import type { Story } from '../modes/story.ts';
import type { Size } from '../views/picture/camera.ts';
import type { Drawing, Reel } from './figure.ts';
import { MARGIN, paragraph, placed, stacked } from './layout.ts';

/** A head needs this much, however narrow the picture under it. */
const LEAST_WIDTH = 400;

/** The counts up to a step, without those that this algorithm has no use for. */
export function workDone(story: Story, step: number): string[] {
  const { language } = story;
  const { step: done, trace } = story.at(step).replay;
  const more = trace.cut && step === story.lastStep ? '+' : '';
  return (['pops', 'relaxations'] as const)
    .filter((what) => done[what] > 0)
    .map((what) => `${compareText[language][what]} ${done[what].toLocaleString(language)}${more}`);
}

/** `width` is that of the whole side, with its margins. */
export function headed(title: string, line: string, body: Drawing, width: number): Drawing {
  // Lines end early enough to leave the margins free.
  const head = stacked(
    [paragraph(title, 18, width, 'figure-title'), paragraph(line, 14, width, 'figure-quiet')],
    0,
  );
  const top = head.size.height + 16;
  return {
    size: { width, height: top + body.size.height },
    content: svg`${placed(head.content, MARGIN, 12)}${placed(body.content, (width - body.size.width) / 2, top)}`,
  };
}

/** In one row, with a rule between each two. */
export function abreast(sides: Drawing[]): Drawing {
  const height = Math.max(...sides.map(({ size }) => size.height));
  let width = 0;
  const content = sides.map((side) => {
    const left = width;
    width += side.size.width;
    return svg`${placed(side.content, left, 0)}
      ${left > 0 ? svg`<path class="figure-rule" d="M${left} 14V${height - 14}" />` : ''}`;
  });
  return { size: { width, height }, content: svg`${content}` };
}

/** Figures on one clock. The shorter run waits at its last step. */
export class SideBySide implements Reel {
  readonly size: Size;
  readonly #figures: Reel[];

  constructor(
    readonly stories: Story[],
    readonly steps: number[],
    figureOf: (story: Story, steps: number[]) => Reel,
    readonly isAbreast: boolean,
  ) {
    this.#figures = stories.map((story) =>
      figureOf(
        story,
        steps.map((step) => Math.min(step, story.lastStep)),
      ),
    );
    // The heads are longest at the latest step.
    this.size = this.#sides(Math.max(...steps)).size;
  }

  /** Two algorithms differ in their work, and a mistake differs in being wrong. */
  #sides(clock: number): Drawing {
    const hasMistake = this.stories.some(({ warning }) => warning);
    const sides = this.stories.map((story, at) => {
      const [{ language }, figure] = [story, this.#figures[at]];
      const step = Math.min(clock, story.lastStep);
      const title =
        hasMistake && !story.warning ? shareText[language].right(story.name) : story.title;
      const line = [
        ...(hasMistake ? [] : workDone(story, step)),
        ...(step === story.lastStep ? [compareText[language].finished] : []),
      ];
      const body = { size: figure.size, content: figure.draw(step) };
      return headed(title, line.join(' · '), body, Math.max(figure.size.width, LEAST_WIDTH));
    });
    return this.isAbreast ? abreast(sides) : stacked(sides, 8);
  }

  draw(step: number): SVGTemplateResult {
    const { width, height } = this.size;
    return svg`<rect class="figure-paper" width=${width} height=${height} />${this.#sides(step).content}`;
  }
}
