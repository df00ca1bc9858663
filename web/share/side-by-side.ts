// Two runs in one figure, on one clock. The shorter waits at its last step.

import { type SVGTemplateResult, svg } from 'lit';
import { compareText, shareText } from '../locales/page.ts';
import type { Story } from '../modes/story.ts';
import type { Size } from '../views/picture/camera.ts';
import { FIGURE_WIDTH, Figure, INNER_WIDTH, type Reel } from './figure.ts';
import { MARGIN, paragraph, placed } from './layout.ts';
import type { Held } from './state.ts';

const HEAD = 64;

export class SideBySide implements Reel {
  readonly size: Size;
  readonly #figures: Figure[];

  constructor(
    stories: Story[],
    readonly steps: number[],
    held: Held[],
  ) {
    this.#figures = stories.map((story) => {
      const own = steps.map((step) => Math.min(step, story.lastStep));
      return new Figure(story, own, held);
    });
    this.size = {
      width: stories.length * FIGURE_WIDTH,
      height: HEAD + Math.max(...this.#figures.map(({ size }) => size.height)),
    };
  }

  /** Two algorithms differ in their work, and a mistake differs in being wrong. */
  #head(story: Story, step: number): SVGTemplateResult {
    const { language } = story;
    const [text, done] = [compareText[language], story.at(step).replay.step];
    const hasMistake = this.#figures.some((figure) => figure.story.warning);
    const title =
      hasMistake && !story.warning ? shareText[language].right(story.name) : story.title;
    const counts = (['pops', 'relaxations'] as const)
      .filter((what) => !hasMistake && done[what] > 0)
      .map((what) => `${text[what]} ${done[what].toLocaleString(language)}`);
    const line = [...counts, ...(step === story.lastStep ? [text.finished] : [])].join(' · ');
    return svg`<text class="figure-title" font-size="20" x=${MARGIN} y="32">${title}</text>
      ${placed(paragraph(line, 15, INNER_WIDTH, 'figure-quiet').content, MARGIN, 41)}`;
  }

  draw(step: number): SVGTemplateResult {
    const { width, height } = this.size;
    const sides = this.#figures.map((figure, at) => {
      const own = Math.min(step, figure.story.lastStep);
      const side = svg`${this.#head(figure.story, own)}${placed(figure.draw(own), 0, HEAD)}`;
      return placed(side, at * FIGURE_WIDTH, 0);
    });
    return svg`<rect class="figure-paper" width=${width} height=${height} />${sides}
      <path class="figure-rule" d="M${FIGURE_WIDTH} ${MARGIN}V${height - MARGIN}" />`;
  }
}
