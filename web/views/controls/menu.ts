// A list of things to do. A <select> will not serve: its arrow keys and its Escape both choose.

import { html, type TemplateResult } from 'lit';
import { icon } from './icons.ts';

export type MenuItem = [value: string, text: string, act: () => unknown];

const MARGIN = 8;

/** Under its button, or above it where there is more room. */
function open(button: HTMLElement): void {
  const list = button.nextElementSibling as HTMLElement;
  if (!list.togglePopover()) return;
  const { left, top, bottom, width } = button.getBoundingClientRect();
  // A slide, or the projector's view, may have enlarged the whole player.
  const pixels = (length: number): string => `${(length * button.offsetWidth) / width}px`;
  const [above, below] = [top - MARGIN, innerHeight - bottom - MARGIN];
  list.style.maxHeight = pixels(Math.max(above, below));
  const size = list.getBoundingClientRect();
  list.style.top = pixels(size.height <= below ? bottom + 2 : top - 2 - size.height);
  list.style.left = pixels(Math.max(Math.min(left, innerWidth - size.width - MARGIN), 0));
  list.querySelector('button')?.focus({ preventScroll: true });
}

function walk(event: KeyboardEvent): void {
  const list = event.currentTarget as HTMLElement;
  const items = [...list.querySelectorAll('button')];
  const at = items.indexOf(event.target as HTMLButtonElement);
  const key = event.key.toLowerCase();
  const next = { arrowdown: (at + 1) % items.length, arrowup: at - 1, home: 0, end: -1 }[key];
  const named = [...items.slice(at + 1), ...items].find(
    (item) => key.length === 1 && item.textContent.toLowerCase().startsWith(key),
  );
  event.stopPropagation();
  if (key === 'tab') list.hidePopover();
  if (next !== undefined) event.preventDefault();
  (next === undefined ? named : items.at(next))?.focus();
}

export function menu(id: string, title: string, items: MenuItem[]): TemplateResult {
  const press = (event: Event): void => {
    if (event instanceof KeyboardEvent && event.key !== 'ArrowDown') return;
    event.preventDefault();
    open(event.currentTarget as HTMLElement);
  };
  const item = ([value, text, act]: MenuItem): TemplateResult => {
    const choose = ({ target }: Event): void => {
      (target as Element).parentElement?.hidePopover();
      act();
    };
    return html`<button role="menuitem" tabindex="-1" data-item=${value} @click=${choose}>${text}</button>`;
  };
  return html`<button id=${id} class="menu" aria-haspopup="menu" popovertarget="${id}-items" @click=${press} @keydown=${press}
    >${title}${icon('forward')}</button>
    <div id="${id}-items" class="menu-items" popover role="menu" aria-label=${title} @keydown=${walk}>${items.map(item)}</div>`;
}
