import { failure, orThrow } from './latest.ts';

/** Code that figure.js fetches only when it is needed. In every other script it is at hand. */
export class Part<T> {
  /** Once it has been loaded. */
  value: T | undefined;
  #loading: Promise<T> | undefined;

  constructor(readonly fetch: () => Promise<T>) {}

  /** Throws `part-missing`, and may then be tried again. */
  load(): Promise<T> {
    this.#loading ??= this.fetch().then(
      (value) => {
        this.value = value;
        return value;
      },
      () => {
        this.#loading = undefined;
        return orThrow<T>(failure('part-missing'));
      },
    );
    return this.#loading;
  }
}
