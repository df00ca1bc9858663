// The address bar: opens the link in it, and keeps it up with a guest's changes so that it can be passed on.

import { MODE_NAMES } from '../../document/doc.ts';
import { fragmentFor, linkView, type Stored } from '../../document/link.ts';
import { readFragment } from '../../document/stored.ts';
import { isForProblems } from '../../modes/documents.ts';
import { Latest } from '../../player/latest.ts';
import type { Guest, Workspace } from './workspace.ts';

/** Safari allows a hundred changes of the address in thirty seconds. */
const DELAY_MS = 350;

export interface Browser {
  location: Pick<Location, 'hash' | 'pathname' | 'search'>;
  history: Pick<History, 'pushState' | 'replaceState'>;
}

type Linked = [Stored['doc'], number, Stored['language'], Stored['rival'], predict: boolean];

export class Address {
  #guest: Guest | null;
  /** As it was last seen here. Any other is a navigation whose event has yet to come. */
  #hash: string;
  readonly #fragments = new Latest<Linked, string | null>(
    async ({ signal }, doc, step, language, rival, predict) => {
      await new Promise((resume) => setTimeout(resume, DELAY_MS));
      return signal.aborted
        ? null
        : fragmentFor({ doc, step, language, rival, view: linkView(predict) });
    },
    () => this.#write(),
  );

  /** `benchLink` follows `#check=` or `#ran=`, and gives the document to show as a guest, if any. */
  constructor(
    readonly workspace: Workspace,
    readonly browser: Browser,
    readonly benchLink: (rest: string, sort: string) => null | Promise<Stored>,
  ) {
    this.#guest = workspace.guest;
    this.#hash = browser.location.hash;
    workspace.listen(() => this.#follow());
  }

  /** Shows what the address says. A damaged link stays there, where it can be looked at. */
  open(): Promise<unknown> {
    const { workspace } = this;
    const { hash } = this.browser.location;
    this.#hash = hash;
    this.#guest = null;
    if (workspace.guest) workspace.host(null);
    // The site's other pages link so, since the visitor's last mode may be the problems'.
    if (hash === '#playground') {
      if (isForProblems(workspace.mode)) workspace.set({ mode: MODE_NAMES[0] });
      this.#set('replaceState', '');
    }
    const [, sort, rest] = /^#(d|check|ran)=(.*)/s.exec(hash) ?? [];
    return workspace.attempt(async ({ signal }) => {
      if (!sort) return;
      const stored = await (sort === 'd' ? readFragment(hash) : this.benchLink(rest, sort));
      if (!stored) this.#set('replaceState', '');
      else if (!signal.aborted) workspace.host(stored);
    });
  }

  #follow(): void {
    const { guest, language, rival, rivalStep, predicting, showsGuest } = this.workspace;
    if (guest !== this.#guest) {
      this.#fragments.drop();
      this.#guest = guest;
      this.#set(guest ? 'replaceState' : 'pushState', guest ? this.#hash : '');
    }
    if (!guest || !showsGuest) return;
    const { doc, step } = guest.session;
    this.#fragments.want(doc, rival ? rivalStep : step, language, rival ?? undefined, predicting);
  }

  #write(): void {
    const fragment = this.#fragments.current;
    if (fragment !== undefined) this.#set('replaceState', fragment ?? '');
  }

  #set(how: keyof Browser['history'], hash: string): void {
    const { location, history } = this.browser;
    if (location.hash !== this.#hash) return;
    history[how](this.#guest?.visit ?? null, '', location.pathname + location.search + hash);
    this.#hash = location.hash;
  }
}
