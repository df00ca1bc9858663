// What an image's colours and marks mean.

import { svg } from 'lit';
import type { KeyItem } from '../modes/page-mode.ts';
import type { Story } from '../modes/story.ts';
import type { Drawing } from './figure.ts';
import { flowed, placed } from './layout.ts';
import { widthOf } from './parts.ts';

export const KEY_LINE = 22;

export function drawnKey(items: KeyItem[], width: number): Drawing {
  const parts = items.map(({ swatch, text }) => ({
    size: { width: 23 + widthOf(text, 12) * 1.1, height: KEY_LINE },
    content: svg`${placed(swatch, 9, KEY_LINE / 2)}
      <text class="figure-quiet" font-size="12" x="23" y=${KEY_LINE / 2} dy=".35em">${text}</text>`,
  }));
  return flowed(parts, width, 10, 0);
}

/** The colours of the search. */
export function legendItems(story: Story, step: number): KeyItem[] {
  return story.mode.legend(story.at(step)).map(({ look, text }) => ({
    swatch: svg`<g class=${look}><circle class="shape figure-swatch" r="6" /></g>`,
    text,
  }));
}

/** An image has no tools beside it to say what a wall or a piece is, so its key says that too. */
export function fullKey(story: Story, step: number, width: number): Drawing {
  const marks = story.mode.marks?.(story.at(step)) ?? [];
  return drawnKey([...legendItems(story, step), ...marks], width);
}
