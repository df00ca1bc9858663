const DEPTH = 200;

/** Undo and redo over values that are never changed in place. */
export class History<T> {
  #past: T[] = [];
  #future: T[] = [];
  #gesture: unknown;

  constructor(public present: T) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Values pushed in a row with one `gesture`, such as a drag, are undone together. */
  push(value: T, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.#gesture) {
      this.#past = [...this.#past.slice(1 - DEPTH), this.present];
    }
    this.#gesture = gesture;
    this.#future = [];
    this.present = value;
  }

  forget(unwanted: (value: T) => boolean): void {
    this.#past = this.#past.filter((value) => !unwanted(value));
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: T[], to: T[]): void {
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.present);
    this.present = value;
    this.#gesture = undefined;
  }
}
