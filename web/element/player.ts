import {
  type CSSResultGroup,
  html,
  LitElement,
  type PropertyDeclarations,
  type TemplateResult,
  unsafeCSS,
} from 'lit';
import type { Language } from '../../wasm/src/web.ts';
import { PathlightError } from '../../wasm/src/web.ts';
import { explain, languageFor } from '../locales/figure.ts';
import { modeOf } from '../modes/index.ts';
import { Playback } from '../player/playback.ts';
import { type Runner, Session } from '../player/session.ts';
import controls from '../views/controls/controls.css';
import code from '../views/panels/code.css';
import palette from '../views/picture/palette.css';
import { docFromMarkup, INPUT_ATTRIBUTES, notesOf, rangeIn } from './markup.ts';
import { playgroundAt } from './playground-link.ts';
import { Screen, type ScreenSettings } from './screen.ts';
import type { Tab } from './side.ts';
import { Stage } from './stage.ts';
import { layout } from './styles.ts';

function parsed(): Promise<unknown> {
  if (document.readyState !== 'loading') return Promise.resolve();
  return new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
}

/** `<pathlight-player>`: the public interface, and the life of a run on a host's page. */
export class PathlightPlayer extends LitElement {
  static styles: CSSResultGroup = [palette, controls, layout, code].map(unsafeCSS);

  static properties: PropertyDeclarations = {
    editable: { type: Boolean },
    predict: { type: Boolean, reflect: true },
    bare: { type: Boolean },
    panels: {},
    code: {},
    steps: {},
    playground: {},
    tabs: { attribute: false },
  };

  /** Shared by every player on the page. */
  static runner: Runner;

  declare editable: boolean;
  declare predict: boolean;
  declare bare: boolean;
  declare panels: string | null;
  declare code: string | null;
  declare steps: string | null;
  declare playground: string | null;
  declare tabs: Tab[] | undefined;

  readonly playback = new Playback(
    () => this.session,
    () => this.requestUpdate(),
  );
  #session: Session | null = null;
  /** False once a script has given it a session: its markup is then not read. */
  #followsMarkup = true;
  #started = false;
  #autoplayed = false;
  #announcedStep = 0;
  #stopListening: (() => void) | undefined;
  readonly #sight = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    this.#sight.disconnect();
    void this.#start().then(() => this.#autoplay());
  });
  readonly #markup = new MutationObserver(() => this.#reread());
  /** `lang` is inherited, so a blog's own language switch counts too. */
  readonly #languages = new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.contains(this))) this.requestUpdate();
  });

  /** Resolves when the run is on show. Asking for it starts a player that has not been seen yet. */
  get ready(): Promise<void> {
    return this.#start().then(() => {
      const { error } = this.session;
      if (error) throw Object.assign(new PathlightError(error), { message: explain(error, 'en') });
    });
  }

  get stepCount(): number {
    return this.#session?.shown?.replay.stepCount ?? 0;
  }

  get step(): number {
    return this.session.step;
  }

  set step(step: number) {
    this.session.seek(step);
  }

  get answer(): string {
    const scene = this.screen?.scene;
    if (!scene || this.session.isOld) return '';
    return scene.output ?? modeOf(scene.recording).answer(scene.recording, scene);
  }

  play(): void {
    if (this.predict) return;
    if (this.session.shown) this.playback.play();
    else this.#start().then(() => this.playback.play());
  }

  pause(): void {
    this.playback.pause();
  }

  get language(): Language {
    return languageFor(this.closest('[lang]')?.getAttribute('lang') || navigator.language);
  }

  get screen(): Screen | null {
    return this.shadowRoot?.querySelector<Screen>('pathlight-screen') ?? null;
  }

  get session(): Session {
    if (!this.#session)
      this.#adopt(
        new Session(PathlightPlayer.runner, docFromMarkup(this), Number(this.getAttribute('step'))),
      );
    return this.#session as Session;
  }

  set session(session: Session) {
    if (session === this.#session) return;
    this.#followsMarkup = false;
    this.#adopt(session);
    this.playback.pause();
    if (this.#started) session.settled();
  }

  connectedCallback(): void {
    super.connectedCallback();
    this.#sight.observe(this);
    this.#markup.observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
      attributeFilter: INPUT_ATTRIBUTES,
    });
    this.#languages.observe(this.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    this.requestUpdate();
    if (this.#session) this.#adopt(this.#session);
    this.#reread();
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sight.disconnect();
    this.#languages.disconnect();
    this.#stopListening?.();
    this.playback.pause();
  }

  #adopt(session: Session): void {
    this.#stopListening?.();
    this.#session = session;
    this.#announcedStep = session.step;
    this.#stopListening = session.listen(() => {
      this.requestUpdate();
      if (session.step === this.#announcedStep) return;
      this.#announcedStep = session.step;
      this.dispatchEvent(
        new CustomEvent('pathlight-step', { bubbles: true, detail: { step: session.step } }),
      );
    });
  }

  #lastMarkup = '';
  #lastRun = '';

  /** Follows the element's text and attributes, which a parser or a script may still be writing. */
  #reread(): void {
    if (!this.#followsMarkup) return;
    const doc = docFromMarkup(this);
    const markup = JSON.stringify(doc);
    this.requestUpdate();
    if (markup === this.#lastMarkup) return;
    // Other words on the same run leave the reader at their step.
    const run = JSON.stringify({ ...doc, caption: '', notes: [] });
    const kept = run === this.#lastRun ? this.step : 0;
    [this.#lastMarkup, this.#lastRun] = [markup, run];
    this.#adopt(
      new Session(
        PathlightPlayer.runner,
        doc,
        this.#started ? kept : this.step || Number(this.getAttribute('step')),
      ),
    );
    if (this.#started) this.session.settled();
  }

  async #start(): Promise<void> {
    await parsed();
    this.#reread();
    this.#started = true;
    await this.session.settled();
    this.#keepInRange();
    if (!this.isConnected) return;
    await this.updateComplete;
    await this.screen?.settled();
  }

  /** Once, when it is first seen, and never against the reader's wish for less motion. */
  #autoplay(): void {
    const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (this.hasAttribute('autoplay') && !this.#autoplayed && !calm && this.isConnected)
      this.play();
    this.#autoplayed = true;
  }

  #keepInRange(): void {
    this.playback.range = rangeIn(this.steps);
    const { first, last } = this.playback;
    const { shown, step, isOld } = this.session;
    if (shown && !isOld && !this.predict && (step < first || step > last))
      this.session.seek(Math.min(Math.max(step, first), last));
  }

  protected willUpdate(): void {
    if (this.predict && this.playback.playing) this.playback.pause();
    this.#keepInRange();
  }

  #endPrediction(): void {
    this.predict = false;
    this.dispatchEvent(new Event('pathlight-watch'));
  }

  protected render(): TemplateResult {
    const settings: ScreenSettings = {
      session: this.session,
      playback: this.playback,
      language: this.language,
      editable: this.editable,
      endPrediction: this.predict ? (): void => this.#endPrediction() : null,
      panels: this.panels?.toLowerCase().split(/[\s,]+/) ?? (this.bare ? [] : null),
      bare: this.bare,
      hasBadNotes: notesOf(this) === null,
      code: this.code,
      tabs: this.tabs ?? [],
      playground: playgroundAt(this.playground ?? null),
    };
    return html`<pathlight-screen .settings=${settings}></pathlight-screen>`;
  }
}

/** Does nothing the second time, since a blog may load the script once for each figure. */
export function definePlayer(runner: Runner): void {
  if (customElements.get('pathlight-player')) return;
  PathlightPlayer.runner = runner;
  customElements.define('pathlight-stage', Stage);
  customElements.define('pathlight-screen', Screen);
  customElements.define('pathlight-player', PathlightPlayer);
}
