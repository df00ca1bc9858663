/** Work that ends sooner is never mentioned. */
export const SLOW_MS = 300;

/** A piece of background work, as the one who waits for it sees it. */
export class Task {
  slow = false;
  /** Of the present stage, where the engine can tell. */
  share: number | undefined;
  readonly #stop = new AbortController();

  constructor(readonly changed: () => void) {}

  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  cancel(): void {
    this.#stop.abort();
  }

  advance(share: number): void {
    this.share = share;
    if (this.slow) this.changed();
  }

  async during<T>(work: Promise<T>): Promise<T> {
    const timer = setTimeout(() => {
      this.slow = true;
      this.changed();
    }, SLOW_MS);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      this.slow = false;
    }
  }
}
