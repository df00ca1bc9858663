const DEPTH = 200;

/** Undo and redo over values that are never changed in place. */
export class History<T> {
  /** Both lists have the value next to the present last. */
  past: T[] = [];
  future: T[] = [];
  /** Goes up with each step that undo would take back on its own, and with each undo and redo. */
  turn = 0;
  #gesture: unknown;

  constructor(public present: T) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Values pushed in a row with one `gesture`, such as a drag, are undone together. */
  push(value: T, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.#gesture) {
      this.past = [...this.past.slice(1 - DEPTH), this.present];
      this.turn++;
    }
    this.#gesture = gesture;
    this.future = [];
    this.present = value;
  }

  /** Takes back a gesture that is still going on, as if it had never been. */
  revert(gesture: unknown): void {
    if (gesture === this.#gesture) this.#move(this.past, []);
  }

  forget(unwanted: (value: T) => boolean): void {
    this.past = this.past.filter((value) => !unwanted(value));
    this.future = this.future.filter((value) => !unwanted(value));
  }

  undo(): void {
    if (this.#move(this.past, this.future)) this.turn++;
  }

  redo(): void {
    if (this.#move(this.future, this.past)) this.turn++;
  }

  #move(from: T[], to: T[]): boolean {
    const value = from.pop();
    if (value === undefined) return false;
    to.push(this.present);
    this.present = value;
    this.#gesture = undefined;
    return true;
  }
}
