import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type TemplateResult,
  unsafeCSS,
} from 'lit';
import type { Language } from '../../../wasm/src/web.ts';
import type { PathlightPlayer } from '../../element/player.ts';
import type { Stage } from '../../element/stage.ts';
import { layout } from '../../element/styles.ts';
import { explain } from '../../locales/figure.ts';
import { compareText } from '../../locales/page.ts';
import { pageModeOf } from '../../modes/page.ts';
import { Comparison, type Pair, type Variant } from '../../player/pair.ts';
import type { Session, Shown } from '../../player/session.ts';
import controls from '../../views/controls/controls.css';
import { againButton, oldMark, taskView } from '../../views/controls/task.ts';
import { transport } from '../../views/controls/transport.ts';
import { stillScene } from '../../views/picture/scene.ts';
import { runner } from '../engine/client.ts';
import styles from './compare.css';

export interface Side {
  variant: Variant;
  /** The default is the name of the algorithm that ran. */
  title?: string;
}

export interface CompareSettings {
  /** Both sides are variants of its document. It takes a route that is chosen on either map. */
  owner: Session;
  sides: [Side, Side];
  language: Language;
  step: number;
  moved(step: number): void;
}

const COUNTED = ['pops', 'relaxations'] as const;
type Counted = (typeof COUNTED)[number];

function total(shown: Shown | null, what: Counted): number {
  const replay = shown?.replay;
  return replay?.stepCount ? replay.reader.step(replay.stepCount - 1)[what] : 0;
}

async function stageOf(player: PathlightPlayer): Promise<Stage | null | undefined> {
  await player.updateComplete;
  await player.screen?.updateComplete;
  return player.screen?.querySelector<Stage>('pathlight-stage');
}

/** `<pathlight-compare>`: two runs side by side under one transport. Its children go above them. */
export class Compare extends LitElement {
  static styles: CSSResultGroup = [controls, layout, styles].map(unsafeCSS);
  static properties: PropertyDeclarations = { settings: { attribute: false } };

  declare settings: CompareSettings;
  readonly #comparison = new Comparison(runner, () => {
    const { pair, isOld } = this.#comparison;
    if (pair && !isOld && pair.leader.step !== this.settings.step)
      this.settings.moved(pair.leader.step);
    this.requestUpdate();
  });

  /** The runs on show. Seek both with `pair.playback.seek`. */
  get pair(): Pair | undefined {
    return this.#comparison.pair;
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#comparison.close();
  }

  protected willUpdate(): void {
    const { owner, sides, step } = this.settings;
    const variants = sides.map(({ variant }) => variant);
    if (this.isConnected) this.#comparison.follow(owner, variants, step);
  }

  /** Two maps or boards are the same ground, so they pan and zoom together. */
  protected async updated(): Promise<void> {
    const players = [...this.renderRoot.querySelectorAll<PathlightPlayer>('pathlight-player')];
    const [left, right] = await Promise.all(players.map(stageOf));
    if (!left || !right) return;
    const isLinked = left.mode === right.mode && !pageModeOf(left.scene.recording).isFlat;
    [left.twin, right.twin] = isLinked ? [right, left] : [];
  }

  /** The bars of both sides share a scale, so the shorter one is the cheaper run. */
  #meter(shown: Shown, what: Counted, { sessions }: Pair): TemplateResult {
    const { language } = this.settings;
    const [now, all] = [shown.replay.step[what], total(shown, what)];
    const most = Math.max(1, ...sessions.map((session) => total(session.shown, what)));
    const number = (count: number): string => count.toLocaleString(language);
    // A browser caps a length at some millions, so a count cannot be one.
    const share = (count: number): string => `${(100 * count) / most}%`;
    return html`<div class="meter" data-count=${what}>
      <span class="quiet">${compareText[language][what]}</span>
      <span class="figures"><b>${number(now)}</b> / ${number(all)}${shown.replay.trace.cut ? '+' : ''}</span>
      <svg aria-hidden="true">
        <rect class="all" width=${share(all)} height="100%" /><rect class="now" width=${share(now)} height="100%" />
      </svg>
    </div>`;
  }

  #run(session: Session, side: Side, pair: Pair): TemplateResult {
    const { language } = this.settings;
    const { shown } = session;
    const mode = shown && pageModeOf(shown.recording);
    const isRace = pair.sessions.every(({ doc }) => !doc.mistake && !doc.run);
    const counted = COUNTED.filter(
      (what) => isRace && pair.sessions.some((each) => total(each.shown, what)),
    );
    // Floyd-Warshall's picture holds no distances, so it needs its matrix.
    const panels = shown && mode?.distanceTable?.(shown.recording).isMatrix ? 'distances' : '';
    const title = side.title ?? (shown && mode?.name(shown.recording, language));
    // A mistake's title already says what its one notice would.
    const isWrong = shown?.recording.mistake !== undefined;
    const isFinished = shown?.replay.atEnd && !isWrong && !this.#comparison.isOld;
    const isBoard = !mode?.isFlat;
    return html`<div class="run ${isWrong ? 'wrong' : ''} ${isBoard ? 'tall' : ''}" role="group" aria-label=${title}>
      <div class="score">
        <h2>${title}</h2>
        <span class="finished">${isFinished ? `✓ ${compareText[language].finished}` : ''}</span>
        ${shown ? counted.map((what) => this.#meter(shown, what, pair)) : nothing}
      </div>
      <pathlight-player panels=${panels} lang=${language} .session=${session}></pathlight-player>
    </div>`;
  }

  #transport({ leader: { shown }, playback }: Pair): TemplateResult | typeof nothing {
    if (!shown) return nothing;
    const scene = stillScene(shown, this.settings.language);
    return transport(scene, playback, pageModeOf(shown.recording).roundName(scene));
  }

  protected render(): TemplateResult {
    const { language, sides } = this.settings;
    const { pair, isOld, work } = this.#comparison;
    const error =
      work.error && html`<p>${explain(work.error, language)} ${againButton(work, language)}</p>`;
    // The players do not know that they are being played, and would announce every step.
    const isBusy = pair?.playback.racing ?? false;
    return html`<div class="frame">
      <slot></slot>
      <div class="over">
        <div class="notices error" role="status">${error}</div>
        ${oldMark(isOld, language)}${taskView(work.task, language)}
      </div>
      <div class="runs ${isOld ? 'old' : ''}" aria-busy=${isBusy}>${pair?.sessions.map((session, at) => this.#run(session, sides[at], pair))}</div>
      ${pair ? this.#transport(pair) : nothing}
    </div>`;
  }
}

customElements.define('pathlight-compare', Compare);

/** `header` holds the caller's own controls, among them the way out. */
export function compareView(settings: CompareSettings, header: TemplateResult): TemplateResult {
  return html`<pathlight-compare .settings=${settings}>${header}</pathlight-compare>`;
}
