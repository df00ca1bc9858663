import type { Algorithm } from '../../../wasm/src/web.ts';
import { fragmentFor, linkView, type Stored } from '../../document/link.ts';
import { DEFAULT_VIEW, type View } from '../../document/view.ts';
import { shareText } from '../../locales/page.ts';
import type { Story } from '../../modes/story.ts';
import { Latest } from '../../player/latest.ts';
import type { Held } from '../../share/state.ts';

export type Place = 'link' | 'image' | 'embed' | 'file';
export type ImageKind = 'still' | 'strip' | 'gif' | 'table' | 'rounds' | 'diagram' | 'algorithms';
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
  /** What an image holds under its sentence. */
  held: Held[];
  /** An image of a comparison shows both of its runs. */
  bothRuns: boolean;
  /** One above the other, which suits a narrow post. */
  isStacked: boolean;
  /** Those that an image of several algorithms shows. */
  entrants: Algorithm[];
  /** A recorded run goes with its program. */
  withCode: boolean;
  rival?: Stored['rival'];
  /** Images have these options of their own. A range's ends are as typed, in either order. */
  picture: Pick<View, 'theme' | 'steps' | 'bare'>;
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
  held: ['queue'],
  bothRuns: true,
  isStacked: false,
  entrants: [],
  withCode: false,
  picture: { theme: 'light', steps: null },
  view: DEFAULT_VIEW,
  site: '',
};

/** The fragments for the playground and for an embed. Null where the document is too large. */
export type Links = { page: string; embed: string } | null;

export function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'file:' || /^(.*\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1\]$/.test(hostname);
}

/** One opening of the dialog: the run, the choices, and the addresses that follow from them. */
export class Sharing {
  readonly links: Latest<[Choices], Links>;
  /** The button that was last used, to say that it worked. */
  copied = '';
  /** The two sides of the comparison on show, if there is one. */
  compared: Story[] = [];

  /** `here` is this page's address, and `code` the program of a recorded run, if it is at hand. */
  constructor(
    readonly story: Story,
    public choices: Choices,
    readonly here: string,
    readonly changed: () => void,
    readonly code = '',
  ) {
    this.links = new Latest<[Choices], Links>(async () => {
      const [page, embed] = await Promise.all([this.stored, this.embedded].map(fragmentFor));
      return page && embed ? { page, embed } : null;
    }, changed);
    this.links.want(choices);
  }

  get text(): (typeof shareText)['en'] {
    return shareText[this.story.language];
  }

  /** The options that the chosen place offers, and no others. */
  get view(): View {
    const { place, picture, view } = this.choices;
    if (place === 'image') return { ...DEFAULT_VIEW, ...picture };
    return place === 'link' ? { ...DEFAULT_VIEW, predict: view.predict } : view;
  }

  /** The runs that the chosen export shows. */
  get stories(): Story[] {
    const { place, image, bothRuns } = this.choices;
    const isPaired = place === 'image' && bothRuns && ['still', 'strip', 'gif'].includes(image);
    return isPaired && this.compared.length > 0 ? this.compared : [this.story];
  }

  /** The longest of them, whose steps are the ones to choose from. */
  get leader(): Story {
    return this.stories.reduce((one, other) => (other.lastStep > one.lastStep ? other : one));
  }

  get range(): [first: number, last: number] {
    const { lastStep } = this.leader;
    const ends = (this.view.steps ?? [0, lastStep]).map((step) => Math.min(step, lastStep));
    return [Math.min(...ends), Math.max(...ends)];
  }

  /** The folder that links point at. */
  get site(): string {
    const typed = this.choices.site.trim().replace(/[?#].*|index\.html$/g, '');
    const full = /^https?:\/\//i.test(typed) ? typed : `https://${typed}`;
    try {
      return new URL('.', full.replace(/\/?$/, '/')).href;
    } catch {
      // Nothing has been typed, or not yet a whole address.
      return new URL('.', this.here).href;
    }
  }

  #withCode(doc: Stored['doc']): Stored['doc'] {
    return this.code
      ? {
          ...doc,
          program: this.choices.withCode && this.choices.place !== 'image' ? this.code : undefined,
        }
      : doc;
  }

  get stored(): Stored {
    const { outcome, language } = this.story;
    const { step, rival } = this.choices;
    return {
      doc: this.#withCode(outcome.doc),
      step,
      language,
      rival,
      view: linkView(this.view.predict),
    };
  }

  get embedded(): Stored {
    const [{ view, story }, [first, last]] = [this, this.range];
    return {
      doc: this.#withCode(story.mode.embeddable?.(story.outcome) ?? story.outcome.doc),
      step: Math.min(Math.max(this.choices.step, first), last),
      language: story.language,
      view: { ...view, steps: first === 0 && last === story.lastStep ? null : [first, last] },
    };
  }

  pageLink(links: Links): string | null {
    return links && `${this.site}${this.site.startsWith('file:') ? 'index.html' : ''}${links.page}`;
  }

  /** A quiz's must not give the answer away. */
  get title(): string {
    const { story, text } = this;
    return this.view.predict
      ? text.altQuiz(story.title)
      : text.altWhole(story.title, story.mode.result(story.at(story.lastStep)));
  }

  choose(fields: Partial<Choices>): void {
    this.choices = { ...this.choices, ...fields };
    this.copied = '';
    this.links.want(this.choices);
    this.changed();
  }

  chooseView(fields: Partial<View>): void {
    const own = this.choices.place === 'image' ? 'picture' : 'view';
    this.choose({ [own]: { ...this.choices[own], ...fields } });
  }

  /** What `write` makes of the links for the present choices, once they are there. */
  async written(write: (links: Links) => string): Promise<string> {
    return write((await this.links.settled()) ?? null);
  }

  async confirm(button: string, copying: Promise<void>): Promise<void> {
    this.copied = await copying.then(
      () => button,
      () => 'refused',
    );
    this.changed();
  }
}
