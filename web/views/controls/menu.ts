// A list of things to do. A <select> will not serve: its arrow keys and its Escape both choose.

import { autoUpdate, computePosition, flip, offset, shift, size } from '@floating-ui/dom';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icons.ts';

export type MenuItem = [value: string, text: string, act: () => unknown];

const ROOM = { padding: 8 };

/** Only one menu is open at a time. */
let closeOpen: (() => void) | null = null;

async function place(button: HTMLElement, list: HTMLElement): Promise<void> {
  const fit = size({
    ...ROOM,
    apply: ({ availableHeight }): void => {
      list.style.maxHeight = `${availableHeight}px`;
    },
  });
  const { x, y } = await computePosition(button, list, {
    strategy: 'fixed',
    placement: 'bottom-start',
    middleware: [offset(2), flip(ROOM), shift(ROOM), fit],
  });
  list.style.left = `${x}px`;
  list.style.top = `${y}px`;
}

function open(button: HTMLElement, list: HTMLElement): void {
  closeOpen?.();
  const show = (isOpen: boolean): void => {
    list.hidden = !isOpen;
    button.setAttribute('aria-expanded', String(isOpen));
  };
  const closeFromOutside = (event: Event): void => {
    if (event.composedPath().some((part) => part === list || part === button)) return;
    closeOpen?.();
    // The press must not draw on the picture as well. A button still gets its click.
    event.stopPropagation();
  };
  show(true);
  const stopPlacing = autoUpdate(button, list, () => place(button, list));
  addEventListener('pointerdown', closeFromOutside, true);
  closeOpen = (): void => {
    closeOpen = null;
    stopPlacing();
    removeEventListener('pointerdown', closeFromOutside, true);
    show(false);
  };
  list.querySelector('button')?.focus({ preventScroll: true });
}

function leave(list: HTMLElement): void {
  closeOpen?.();
  (list.previousElementSibling as HTMLElement).focus({ preventScroll: true });
}

function press(event: Event): void {
  if (event instanceof KeyboardEvent && event.key !== 'ArrowDown') return;
  event.preventDefault();
  const button = event.currentTarget as HTMLElement;
  const list = button.nextElementSibling as HTMLElement;
  if (list.hidden) open(button, list);
  else leave(list);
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
  if (key === 'tab' || key === 'escape') leave(list);
  // Escape would also close a dialog around the menu.
  if (next !== undefined || key === 'escape') event.preventDefault();
  (next === undefined ? named : items.at(next))?.focus();
}

/** `current` is the value of the item to mark as the one in force, if any is. */
export function menu(
  id: string,
  title: string,
  items: MenuItem[],
  current?: string,
): TemplateResult {
  const item = ([value, text, act]: MenuItem): TemplateResult => {
    const choose = ({ target }: Event): void => {
      leave((target as Element).parentElement as HTMLElement);
      act();
    };
    return html`<button role="menuitem" tabindex="-1" data-item=${value} aria-current=${value === current || nothing} @click=${choose}>${text}</button>`;
  };
  return html`<button id=${id} class="menu" aria-haspopup="menu" aria-expanded="false" @click=${press} @keydown=${press}
    >${title}${icon('forward')}</button>
    <div id="${id}-items" class="menu-items" hidden role="menu" aria-label=${title} @keydown=${walk}>${items.map(item)}</div>`;
}
