import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type TemplateResult,
  unsafeCSS,
} from 'lit';
import { algorithmName, type Language } from '../../wasm/src/messages/index.ts';
import type { Doc } from '../document/doc.ts';
import { layout } from '../element/styles.ts';
import { compareText } from '../i18n/compare.ts';
import { modes } from '../modes/index.ts';
import { Pair } from '../player/pair.ts';
import type { Session, Shown } from '../player/session.ts';
import controls from '../views/controls.css';
import { stillScene } from '../views/scene.ts';
import { transport, transportKey } from '../views/transport.ts';
import styles from './compare.css';
import { runner } from './engine.ts';

export interface Side {
  doc: Doc;
  /** The default is the name of the algorithm that ran. */
  title?: string;
}

const COUNTED = ['pops', 'relaxations'] as const;
type Counted = (typeof COUNTED)[number];

function total(shown: Shown | null, what: Counted): number {
  const replay = shown?.replay;
  return replay?.stepCount ? replay.reader.step(replay.stepCount - 1)[what] : 0;
}

/** `<pathlight-compare>`: two runs side by side under one transport. Its children go above them. */
export class Compare extends LitElement {
  static styles: CSSResultGroup = [controls, layout, styles].map(unsafeCSS);
  static properties: PropertyDeclarations = {
    sides: { attribute: false },
    language: { attribute: false },
    firstStep: { attribute: false },
    owner: { attribute: false },
  };

  declare sides: [Side, Side];
  declare language: Language;
  declare firstStep: number;
  /** Takes a route that is chosen on either map. */
  declare owner: Session | undefined;
  /** The runs on show. Seek both with `pair.playback.seek`. */
  pair: Pair | null = null;
  #wanted: Doc[] = [];

  disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pair?.playback.pause();
  }

  protected willUpdate(): void {
    const docs = this.sides.map(({ doc }) => doc);
    const same = (doc: Doc, at: number): boolean =>
      Object.entries(doc).every(([key, value]) => this.#wanted[at]?.[key as keyof Doc] === value);
    if (docs.every(same)) return;
    this.#wanted = docs;
    const isMap = this.pair?.leader.shown?.recording.kind === 'flood';
    const step = isMap ? Number.MAX_SAFE_INTEGER : this.pair ? 0 : this.firstStep;
    const pair = new Pair(runner, docs, step, () => this.requestUpdate(), this.owner);
    // The last pair stays on show until the next is ready, so that nothing flickers.
    this.pair?.playback.pause();
    this.pair ??= pair;
    pair.ready.then(() => {
      if (docs !== this.#wanted) return;
      if (this.pair && this.pair !== pair) {
        const { playback } = this.pair;
        playback.pause();
        pair.playback.speed = playback.speed;
        pair.playback.stride = playback.stride;
      }
      this.pair = pair;
      this.requestUpdate();
    });
  }

  /** Takes the transport's keys before either player can move alone. */
  readonly #keys = {
    capture: true,
    handleEvent: (event: KeyboardEvent): void => {
      const target = event.composedPath()[0] as Element;
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (!target.closest('.transport, .picture') || target.matches('select')) return;
      if (event.key === ' ' && target.matches('button')) return;
      if (!this.pair || !transportKey(this.pair.playback, event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };

  /** The bars of both sides share a scale, so the shorter one is the cheaper run. */
  #meter(shown: Shown, what: Counted, { sessions }: Pair): TemplateResult {
    const { language } = this;
    const [now, all] = [shown.replay.step[what], total(shown, what)];
    const most = Math.max(1, ...sessions.map((session) => total(session.shown, what)));
    const number = (count: number): string => count.toLocaleString(language);
    return html`<div class="meter" data-count=${what}>
      <span class="quiet">${compareText[language][what]}</span>
      <span class="figures"><b>${number(now)}</b> / ${number(all)}${shown.replay.trace.cut ? '+' : ''}</span>
      <svg viewBox="0 0 ${most} 1" preserveAspectRatio="none" aria-hidden="true">
        <rect class="all" width=${all} height="1" /><rect class="now" width=${now} height="1" />
      </svg>
    </div>`;
  }

  #run(session: Session, side: Side, pair: Pair): TemplateResult {
    const { language } = this;
    const { shown } = session;
    const ran = shown && 'algorithm' in shown.recording ? shown.recording.algorithm : null;
    const isRace = this.sides.every(({ doc }) => !doc.mistake);
    const counted = COUNTED.filter(
      (what) => isRace && pair.sessions.some((each) => total(each.shown, what)),
    );
    // Floyd-Warshall's picture holds no distances, so it needs its matrix.
    const panels = ran === 'floyd-warshall' ? 'distances' : '';
    const title = side.title ?? (ran ? algorithmName(ran, language) : '');
    // A mistake's title already says what its one notice would.
    const isWrong = shown?.recording.mistake !== undefined;
    return html`<div class="run ${isWrong ? 'wrong' : ''}" role="group" aria-label=${title}>
      <div class="score">
        <h2>${title}</h2>
        <span class="finished">${shown?.replay.atEnd && !isWrong ? `✓ ${compareText[language].finished}` : ''}</span>
        ${shown ? counted.map((what) => this.#meter(shown, what, pair)) : nothing}
      </div>
      <pathlight-player panels=${panels} lang=${language} .session=${session}></pathlight-player>
    </div>`;
  }

  #transport({ leader: { shown }, playback }: Pair): TemplateResult | typeof nothing {
    if (!shown) return nothing;
    const scene = stillScene(shown, this.language);
    return transport(scene, playback, modes[shown.recording.kind].roundName(scene));
  }

  protected render(): TemplateResult | typeof nothing {
    const { pair } = this;
    if (!pair) return nothing;
    // The players do not know that they are being played, and would announce every step.
    const { racing } = pair.playback;
    return html`<div class="frame" @keydown=${this.#keys}>
      <slot></slot>
      <div class="runs" aria-busy=${racing}>${pair.sessions.map((session, at) => this.#run(session, this.sides[at], pair))}</div>
      ${this.#transport(pair)}
    </div>`;
  }
}

customElements.define('pathlight-compare', Compare);

/** The step of the comparison on the page, if there is one. */
export function comparedStep(): number | undefined {
  return document.querySelector<Compare>('pathlight-compare')?.pair?.leader.step;
}

/** `header` holds the caller's own controls, among them the way out. */
export function compareView(
  sides: [Side, Side],
  language: Language,
  header: TemplateResult,
  firstStep = 0,
  owner?: Session,
): TemplateResult {
  return html`<pathlight-compare .sides=${sides} .language=${language} .firstStep=${firstStep} .owner=${owner}>${header}</pathlight-compare>`;
}
