// What an image's colours and marks mean.

import { render, type SVGTemplateResult, svg } from 'lit';
import type { KeyItem, KeyMark } from '../modes/page-mode.ts';
import type { Story } from '../modes/story.ts';
import { disc } from '../modes/swatches.ts';
import type { Drawing } from './figure.ts';
import { flowed, placed } from './layout.ts';
import { widthOf } from './parts.ts';

export const KEY_LINE = 22;

const SWATCH = 18;
const GAP = 10;

/** Marks that mean the same stand together, before their one name. */
function entries(items: KeyItem[]): Drawing[] {
  return Array.from(new Set(items.map(({ text }) => text)), (text) => {
    let x = 0;
    const swatches = items
      .filter((item) => item.text === text)
      .map(({ swatch, width = SWATCH }) => {
        x += width + 2;
        return placed(swatch, x - 2 - width / 2, KEY_LINE / 2);
      });
    return {
      size: { width: x + 3 + widthOf(text, 12) * 1.1, height: KEY_LINE },
      content: svg`${swatches}<text class="figure-quiet" font-size="12" x=${x + 3} y=${KEY_LINE / 2} dy=".35em">${text}</text>`,
    };
  });
}

/** `spare` pixels are kept free at the end of its last line. */
export function drawnKey(items: KeyItem[], width: number, spare = 0): Drawing {
  const blank = { size: { width: spare, height: KEY_LINE }, content: svg`` };
  const { size, content } = flowed([...entries(items), ...(spare ? [blank] : [])], width, GAP, 0);
  return { size, content: svg`<g class="figure-key">${content}</g>` };
}

/** The colours of the search. */
export function legendItems(story: Story, step: number): KeyItem[] {
  return story.mode.legend(story.at(step)).map(({ look, text }) => ({ swatch: disc(look), text }));
}

/** A batch of shapes or numbers is there even when it holds none. */
const isSeen = (element: Element): boolean =>
  element.localName === 'text' ? element.textContent !== '' : element.getAttribute('d') !== '';

/**
 * The key for each of `steps`. It names the marks that `draw` paints at any of them and no others, so
 * that it holds still in an animation. `more` are the marks of what stands beside the picture.
 */
export function keyer(
  story: Story,
  steps: number[],
  draw: (step: number) => SVGTemplateResult,
  more: KeyMark[],
): (step: number) => KeyMark[] {
  const marksAt = (step: number): KeyMark[] => {
    const scene = story.at(step);
    const named = Object.fromEntries(
      story.mode.legend(scene).map(({ look, text }) => [look, text]),
    );
    return [...story.mode.key(scene, named), ...more];
  };
  const [sheet, seen] = [document.createElement('div'), new Set<string | undefined>([undefined])];
  for (const step of steps) {
    render(draw(step), sheet);
    for (const { drawn = '' } of marksAt(step).filter((mark) => !seen.has(mark.drawn)))
      if ([...sheet.querySelectorAll(drawn)].some(isSeen)) seen.add(drawn);
  }
  return (step) => marksAt(step).filter(({ drawn, text }) => text && seen.has(drawn));
}
