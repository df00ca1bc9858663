// What all boxes for typing have in common.

import { ref } from 'lit/directives/ref.js';

/** Keeps a box at `text`, through undo too, except while it is being typed in. */
export function following(text: string): ReturnType<typeof ref> {
  return ref((box) => {
    if (!(box instanceof HTMLInputElement) || box.matches(':focus')) return;
    box.defaultValue = box.value = text;
    box.setCustomValidity('');
  });
}

export function isTextBox(element: Element): boolean {
  return element.matches(
    'textarea, [contenteditable], input:not([type=checkbox], [type=range], [type=file])',
  );
}

/**
 * Ctrl+Z and its kin, for the document's one history. True when the key was one of them. A box marked
 * `data-own-undo` holds no part of the document, and one marked `data-live` changes it with each key.
 */
export function historyKey(
  history: Record<'undo' | 'redo', () => unknown>,
  event: KeyboardEvent,
): boolean {
  const { ctrlKey, metaKey, altKey, shiftKey, code, key } = event;
  // The letter on the key, or under a Korean layout the one in its place.
  const letter = (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase();
  const target = event.composedPath()[0] as HTMLElement;
  if (!(ctrlKey || metaKey) || altKey || (letter !== 'z' && letter !== 'y')) return false;
  if (target.matches('[data-own-undo], [type=search]')) return false;
  if (target instanceof HTMLInputElement && isTextBox(target)) {
    const isUnsent = target.value !== target.defaultValue && !('live' in target.dataset);
    target.value = target.defaultValue;
    target.setCustomValidity('');
    if (isUnsent) return true;
    target.blur();
  }
  history[letter === 'y' || shiftKey ? 'redo' : 'undo']();
  return true;
}
