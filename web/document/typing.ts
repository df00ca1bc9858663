// Telling what a change in a text box was: a keystroke, an edit, or another text altogether.

/** Typing with no longer pause than this is undone in one go. */
const BURST_MS = 1000;

/** How many characters stayed at the two ends, and how many went and came between them. */
function difference(before: string, after: string): Record<'kept' | 'removed' | 'added', number> {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const kept = head + tail;
  return { kept, removed: before.length - kept, added: after.length - kept };
}

function linesOf(text: string): string[] {
  return text.match(/\S(.*\S)?/g) ?? [];
}

/** Whether `after` is `before` with a change. `overAll` says that all of `before` was selected. */
export function isEdit(before: string, after: string, overAll: boolean): boolean {
  const { kept, removed } = difference(before.trim(), after.trim());
  if (!overAll && kept > 0 && removed <= kept) return true;
  const [old, lines] = [new Set(linesOf(before)), linesOf(after)];
  return 2 * lines.filter((line) => old.has(line)).length > lines.length;
}

/** Gathers keystrokes into gestures. A paste, a cut, a pause or a turn to deleting begins a new one. */
export class Bursts {
  #burst = { kind: '', at: 0 };

  gestureOf(before: string, after: string): object {
    const { removed, added } = difference(before, after);
    const kind = added === 0 ? 'deleting' : 'typing';
    const isKey = removed <= 2 && added <= 2;
    const goesOn = isKey && kind === this.#burst.kind && Date.now() - this.#burst.at <= BURST_MS;
    if (!goesOn) this.#burst = { kind: added <= 2 ? kind : '', at: 0 };
    this.#burst.at = Date.now();
    return this.#burst;
  }
}
