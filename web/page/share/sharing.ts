import { fragmentFor, linkView, type Stored } from '../../document/link.ts';
import { DEFAULT_VIEW, type View } from '../../document/view.ts';
import { shareText } from '../../i18n/share.ts';
import { embeddable } from '../../share/snippets.ts';
import type { Story } from '../../share/story.ts';

export type Place = 'link' | 'image' | 'embed' | 'file';
export type ImageKind = 'still' | 'strip' | 'gif' | 'table';
export type EmbedKind = 'iframe' | 'address' | 'element';

/** What the author has chosen in the dialog. */
export interface Choices {
  place: Place;
  image: ImageKind;
  embed: EmbedKind;
  step: number;
  /** The steps of a strip, as typed. */
  chosen: string;
  twoColumns: boolean;
  rival?: Stored['rival'];
  view: View;
  /** Where the site is published, if that is not where this page is. */
  site: string;
}

export const FIRST_CHOICES: Choices = {
  place: 'link',
  image: 'still',
  embed: 'iframe',
  step: 0,
  chosen: '',
  twoColumns: false,
  view: DEFAULT_VIEW,
  site: '',
};

export function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'file:' || /^(.*\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1\]$/.test(hostname);
}

/** One opening of the dialog: the run, the choices, and the addresses that follow from them. */
export class Sharing {
  /** Undefined until they are made, and null where the document is too large. */
  links: { page: string; embed: string } | null | undefined;
  /** The button that was last used, to say that it worked. */
  copied = '';
  #turn = 0;

  constructor(
    readonly story: Story,
    public choices: Choices,
    readonly changed: () => void,
  ) {
    this.choose({});
  }

  get text(): (typeof shareText)['en'] {
    return shareText[this.story.language];
  }

  get range(): [first: number, last: number] {
    return this.choices.view.steps ?? [0, this.story.lastStep];
  }

  /** The folder that links point at. */
  get site(): string {
    const typed = this.choices.site.trim().replace(/[?#].*|index\.html$/g, '');
    const full = /^https?:\/\//i.test(typed) ? typed : `https://${typed}`;
    const given = typed !== '' && URL.canParse(full);
    return new URL('.', given ? `${full.replace(/\/$/, '')}/` : location.href).href;
  }

  get stored(): Stored {
    const { outcome, language } = this.story;
    const { step, rival, view } = this.choices;
    return { doc: outcome.doc, step, language, rival, view: linkView(view.predict) };
  }

  get embedded(): Stored {
    const [first, last] = this.range;
    const { step, view } = this.choices;
    const doc = embeddable(this.story.outcome);
    return {
      ...this.stored,
      doc,
      step: Math.min(Math.max(step, first), last),
      view,
      rival: undefined,
    };
  }

  get pageLink(): string | null {
    return this.links
      ? `${this.site}${this.site.startsWith('file:') ? 'index.html' : ''}${this.links.page}`
      : null;
  }

  get title(): string {
    const { story } = this;
    return this.text.altWhole(story.title, story.mode.result(story.at(story.lastStep)));
  }

  choose(fields: Partial<Choices>): void {
    this.choices = { ...this.choices, ...fields };
    this.copied = '';
    const turn = ++this.#turn;
    void Promise.all([this.stored, this.embedded].map(fragmentFor)).then(([page, embed]) => {
      if (turn !== this.#turn) return;
      this.links = page && embed ? { page, embed } : null;
      this.changed();
    });
  }

  chooseView(fields: Partial<View>): void {
    this.choose({ view: { ...this.choices.view, ...fields } });
  }

  async copy(button: string, write: () => Promise<void>): Promise<void> {
    try {
      await write();
      this.copied = button;
    } catch {
      this.copied = 'refused';
    }
    this.changed();
  }
}
