// A list of things to do. A <select> will not serve: its arrow keys and its Escape both choose.

import { html, type TemplateResult } from 'lit';
import { icon } from './icons.ts';

export type MenuItem = [value: string, text: string, act: () => unknown];

const MARGIN = 8;

/** A popover lies above everything and closes itself. Older browsers get a plain fixed box. */
const hasPopovers = (): boolean => 'showPopover' in HTMLElement.prototype;

const isOpen = (list: HTMLElement): boolean =>
  hasPopovers() ? list.matches(':popover-open') : !list.hidden;

function show(list: HTMLElement, button: HTMLElement): void {
  if (hasPopovers()) return void list.showPopover();
  list.hidden = false;
  const closeFromOutside = (event: Event): void => {
    const isInside = event.composedPath().some((part) => part === list || part === button);
    if (isInside && isOpen(list)) return;
    removeEventListener('pointerdown', closeFromOutside, true);
    list.hidden = true;
  };
  addEventListener('pointerdown', closeFromOutside, true);
}

function close(list: HTMLElement): void {
  if (hasPopovers()) return void list.hidePopover();
  list.hidden = true;
  (list.previousElementSibling as HTMLElement).focus();
}

/** The window for a popover. A fixed box may be held within a container, such as the figure. */
function roomFor(list: HTMLElement): DOMRect {
  list.style.cssText = 'width: 100%; max-width: none; height: 100%';
  const room = list.getBoundingClientRect();
  list.style.cssText = '';
  return room;
}

/** Opens it under its button, or above it where there is more room. */
function toggle(button: HTMLElement): void {
  const list = button.nextElementSibling as HTMLElement;
  if (isOpen(list)) return void close(list);
  show(list, button);
  const room = roomFor(list);
  const { left, top, bottom, width } = button.getBoundingClientRect();
  // A slide, or the projector's view, may have enlarged the whole player.
  const pixels = (length: number): string => `${(length * button.offsetWidth) / width}px`;
  const above = top - Math.max(room.top, 0) - MARGIN;
  const below = Math.min(room.bottom, innerHeight) - bottom - MARGIN;
  list.style.maxHeight = pixels(Math.max(above, below));
  const size = list.getBoundingClientRect();
  list.style.top = pixels(
    (size.height <= below || below >= above ? bottom + 2 : top - 2 - size.height) - room.top,
  );
  list.style.left = pixels(
    Math.max(Math.min(left, room.right - size.width - MARGIN) - room.left, 0),
  );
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
  if (key === 'tab' || key === 'escape') close(list);
  // Escape would also close a dialog around the menu.
  if (next !== undefined || key === 'escape') event.preventDefault();
  (next === undefined ? named : items.at(next))?.focus();
}

export function menu(id: string, title: string, items: MenuItem[]): TemplateResult {
  const press = (event: Event): void => {
    if (event instanceof KeyboardEvent && event.key !== 'ArrowDown') return;
    event.preventDefault();
    toggle(event.currentTarget as HTMLElement);
  };
  const item = ([value, text, act]: MenuItem): TemplateResult => {
    const choose = ({ target }: Event): void => {
      close((target as Element).parentElement as HTMLElement);
      act();
    };
    return html`<button role="menuitem" tabindex="-1" data-item=${value} @click=${choose}>${text}</button>`;
  };
  return html`<button id=${id} class="menu" aria-haspopup="menu" popovertarget="${id}-items" @click=${press} @keydown=${press}
    >${title}${icon('forward')}</button>
    <div id="${id}-items" class="menu-items" ?popover=${hasPopovers()} ?hidden=${!hasPopovers()} role="menu" aria-label=${title} @keydown=${walk}>${items.map(item)}</div>`;
}
