// A page's side of the service worker.

export type UpdateState = 'none' | 'ready' | 'other-tabs';

export class Updates {
  state: UpdateState = 'none';
  #registration: ServiceWorkerRegistration | undefined;
  #asked = false;

  /** `site` is the address of the site's folder. The offline copy is fetched once `shown` resolves. */
  constructor(
    site: string,
    readonly changed: () => void = () => {},
    shown: Promise<unknown> = Promise.resolve(),
  ) {
    // A page from a file, in a sandbox or on plain HTTP simply stays online.
    this.#register(site, shown).catch(() => {});
  }

  /** Reloads the page under the new release, if no other tab is open. */
  apply(): void {
    this.#asked = true;
    this.#registration?.waiting?.postMessage('take-over');
  }

  #set(state: UpdateState): void {
    this.state = state;
    this.changed();
  }

  async #register(site: string, shown: Promise<unknown>): Promise<void> {
    const { serviceWorker } = navigator;
    const wasControlled = serviceWorker.controller !== null;
    let touched = false;
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => (touched = true), true);
    serviceWorker.onmessage = (): void => this.#set(touched ? 'other-tabs' : 'ready');
    serviceWorker.oncontrollerchange = (): unknown => this.#asked && location.reload();

    if (!wasControlled) await shown;
    const registration = await serviceWorker.register(new URL('service-worker.js', site));
    this.#registration = registration;
    const watch = (): void =>
      registration.installing?.addEventListener('statechange', () => {
        if (registration.waiting && serviceWorker.controller) this.#set('ready');
      });
    registration.onupdatefound = watch;
    watch();
    if (!registration.waiting || !wasControlled) return;
    // A page that has only just opened has no work to interrupt.
    if (touched) this.#set('ready');
    else this.apply();
  }
}
