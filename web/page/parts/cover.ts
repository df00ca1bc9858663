import { render, type TemplateResult } from 'lit';
import { pausePlayer } from './tabs.ts';

let open: Cover | undefined;

/** A view that takes the whole page's place. There is one at a time. */
export abstract class Cover {
  protected readonly root = document.createElement('div');
  readonly #closing = new AbortController();

  constructor(id: string, closesOnEscape = true) {
    open?.close();
    open = this;
    pausePlayer();
    Object.assign(this.root, { id, className: 'cover', tabIndex: -1 }).setAttribute('role', 'main');
    document.documentElement.toggleAttribute('data-covered', true);
    document.body.append(this.root);
    this.root.focus();
    if (closesOnEscape) this.on('keydown', ({ key }) => key === 'Escape' && this.close());
  }

  protected abstract view(): TemplateResult;

  protected draw(): void {
    if (open === this) render(this.view(), this.root);
  }

  /** Hears the window before the playground does, until it is closed. */
  protected on<Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => unknown,
  ): void {
    addEventListener(type, listener, { capture: true, signal: this.#closing.signal });
  }

  close(): void {
    if (open !== this) return;
    open = undefined;
    this.#closing.abort();
    this.root.remove();
    document.documentElement.removeAttribute('data-covered');
    document.getElementById('teach')?.focus();
  }
}
