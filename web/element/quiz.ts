// The questions that take the transport's place while the reader predicts the run.

import { html, type LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Recording, searchOf } from '../../wasm/src/web.ts';
import { typedNumber } from '../document/typed-number.ts';
import { predictText } from '../locales/quiz.ts';
import { modeOf } from '../modes/index.ts';
import type { Mode, OwnQuiz } from '../modes/mode.ts';
import { type Guess, hasHeap, isRight, Prediction, type Question } from '../player/prediction.ts';
import type { Session } from '../player/session.ts';
import type { Panel } from '../views/panels/panel.ts';
import type { Scene } from '../views/picture/scene.ts';

/** More choices than this go into a list. */
const MOST_BUTTONS = 6;
/** Two taps closer than this, in time and in pixels, are a double tap. */
const DOUBLE_TAP = { ms: 350, pixels: 24 };

const ownQuiz = (recording: Recording): OwnQuiz | undefined => modeOf(recording).quiz?.(recording);

export class Quiz {
  #prediction: Prediction | null = null;
  #session: Session | null = null;

  constructor(
    readonly host: LitElement,
    readonly leave: () => void,
  ) {}

  get active(): boolean {
    return this.#prediction !== null;
  }

  /** The question that waits for an answer. */
  get open(): Question | undefined {
    return this.#prediction?.mark ? undefined : this.#prediction?.question;
  }

  /** Starts afresh for each new run, and keeps the session on the question's step. */
  follow(session: Session, range: Prediction['range'] | null): void {
    const { shown, isOld } = session;
    this.#session = session;
    if (!range || !shown) this.#prediction = null;
    else if (isOld) return;
    else {
      session.answers ??= { first: session.step, at: 0, marks: [] };
      const last = this.#prediction;
      if (last?.answers !== session.answers || String(last.range) !== String(range))
        this.#prediction = new Prediction(
          shown.recording,
          session.answers,
          range,
          ownQuiz(shown.recording),
        );
    }
    if (this.#prediction && session.step !== this.#prediction.step)
      session.seek(this.#prediction.step);
    const { open } = this;
    shown?.replay.preview(open?.kind === 'edge' || open?.kind === 'end' ? open.step : null);
  }

  /** A heap stands sorted, which would give the answer away. */
  hides({ name }: Panel, { recording }: Scene): boolean {
    const own = ownQuiz(recording);
    if (own) return name === own.hides && this.#prediction?.question !== undefined;
    return name === 'queue' && hasHeap(recording) && this.open?.kind === 'vertex';
  }

  /** A tap on the picture. */
  pick(index: number): void {
    const takesPlace = this.open?.kind === 'vertex' || this.open?.kind === 'own';
    if (takesPlace && index >= 0) this.#answer(index);
  }

  /** What a clicker does: shows the answer, which scores nothing, or goes on. */
  advance(): void {
    if (this.open) this.#answer('');
    else this.#prediction?.next();
    this.#refresh();
  }

  #answer(guess: Guess): void {
    const prediction = this.#prediction;
    prediction?.answer(guess, (typed, distance) => {
      const { number, slack = 0 } = modeOf(prediction.recording);
      const right = Number(typedNumber(number(prediction.recording, distance)));
      // Where a comma is the decimal mark, 1,200 is 1.2.
      return [typed, typed.replace(',', '.')].some(
        (form) => Math.abs(Number(typedNumber(form) ?? Number.NaN) - right) <= slack,
      );
    });
    this.#refresh();
  }

  async #refresh(): Promise<void> {
    this.host.requestUpdate();
    await this.host.updateComplete;
    // A phone's keyboard would cover the picture.
    const first = matchMedia('(pointer: coarse)').matches ? 'button' : ':is(input, select, button)';
    this.host.querySelector<HTMLElement>(`.answers ${first}`)?.focus({ preventScroll: true });
  }

  #lastClick: MouseEvent | undefined;

  /** An answer and Next take turns in one place, so a press that repeats is not meant for what it hits. */
  readonly #once = {
    capture: true,
    handleEvent: (event: PointerEvent | KeyboardEvent): void => {
      let repeats = 'repeat' in event && event.repeat && ['Enter', ' '].includes(event.key);
      if (event instanceof MouseEvent && event.detail > 0) {
        const last = this.#lastClick;
        this.#lastClick = event;
        // Not every phone counts taps as it counts clicks.
        const isDoubleTap =
          last !== undefined &&
          event.pointerType === 'touch' &&
          event.timeStamp - last.timeStamp < DOUBLE_TAP.ms &&
          Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_TAP.pixels;
        repeats = event.detail > 1 || isDoubleTap;
      }
      if (!repeats) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };

  #button(guess: Guess, text: string): TemplateResult {
    return html`<button type="button" data-guess=${guess} @click=${(): void => this.#answer(guess)}>${text}</button>`;
  }

  #places(scene: Scene): [number, string][] {
    const { recording, replay } = scene;
    const [{ label, number }, quiz] = [modeOf(recording), ownQuiz(recording)];
    if (quiz) return quiz.places(scene).map((place) => [place, label(recording, place, scene)]);
    // A*'s keys are not on the picture.
    const hasKeys = searchOf(recording).steers;
    const waiting = replay.queue(2000).entries.filter(({ stale }) => !stale);
    return waiting
      .sort((a, b) => a.vertex - b.vertex)
      .map(({ vertex, key }) => [
        vertex,
        label(recording, vertex, scene) + (hasKeys ? ` · ${number(recording, key)}` : ''),
      ]);
  }

  #choices(scene: Scene, { kind }: Question): TemplateResult {
    const text = predictText[scene.language];
    const keep = this.#button('keep', text.keep);
    if (kind === 'end')
      return html`${this.#button('push-front', text.front)}${this.#button('push-back', text.back)}${keep}`;
    const places = kind === 'edge' ? [] : this.#places(scene);
    if (kind !== 'edge' && places.length <= MOST_BUTTONS)
      return html`${places.map(([index, name]) => this.#button(index, name))}`;
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const given = String(new FormData(event.target as HTMLFormElement).get('guess')).trim();
      this.#answer(kind === 'edge' ? given : Number(given));
    };
    const field =
      kind === 'edge'
        ? html`<input name="guess" required autocomplete="off" data-own-undo pattern="\\s*[\\-−]?[\\d,]*[.,]?\\d+\\s*" aria-label=${text.newDistance} placeholder=${text.newDistance} />`
        : html`<select name="guess" aria-label=${text.choice}>${places.map(([index, name]) => html`<option value=${index}>${name}</option>`)}</select>`;
    // A sandboxed frame may not submit forms, so the button sends the event itself.
    const send = (event: Event): void => {
      const { form } = event.target as HTMLButtonElement;
      event.preventDefault();
      if (form?.reportValidity()) form.dispatchEvent(new SubmitEvent('submit'));
    };
    return html`<form @submit=${submit}>${field}<button data-guess="typed" @click=${send}>${kind === 'edge' ? text.improves : text.answer}</button></form>${kind === 'edge' ? keep : nothing}`;
  }

  #wording(scene: Scene, { kind, step }: Question): string {
    const { recording, language } = scene;
    const text = predictText[language];
    const [{ label, number }, quiz] = [modeOf(recording), ownQuiz(recording)];
    if (kind === 'vertex' || kind === 'own') return quiz?.words[language].question ?? text.vertex;
    const [from, via, to] = [step.from, step.via, step.to].map((at) =>
      at < 0 ? '' : label(recording, at, scene),
    );
    const [value, weight, before] = [step.value, step.weight, step.before].map((sum) =>
      number(recording, sum),
    );
    if (via) return text.pivot(from, via, to, before);
    return `${text.edge(from, to, value, weight, before)} ${kind === 'end' ? text.whichEnd : text.toWhat}`;
  }

  view(scene: Scene, mode: Mode): TemplateResult {
    const prediction = this.#prediction as Prediction;
    const { question, mark, questions, score, number } = prediction;
    const text = predictText[scene.language];
    const again = (): void => {
      if (this.#session) this.#session.answers = { first: 0, at: 0, marks: [] };
      this.#refresh();
    };
    let [words, answers]: unknown[] = [
      questions.length > 0
        ? html`<b>${text.score(score, questions.length)}</b> ${scene.replay.atEnd ? mode.result(scene) : ''}`
        : text.nothing,
      questions.length > 0
        ? html`<button class="primary" data-act="again" @click=${again}>${text.again}</button>`
        : nothing,
    ];
    if (question && mark) {
      const place =
        typeof mark.guess === 'number' ? mode.label(scene.recording, mark.guess, scene) : '';
      const remarks = {
        ...text.remarks,
        ...ownQuiz(scene.recording)?.words[scene.language].remarks,
      };
      const said = scene.recording.mistake
        ? text[isRight(mark) ? 'asWrongRun' : 'notAsWrongRun']
        : remarks[mark.remark]?.(place);
      const remark = mark.guess === '' ? '' : said;
      words = html`<b class=${isRight(mark) ? 'right' : 'error'}>${remark}</b> ${mode.sentence(scene)}`;
      answers = html`<button class="primary" data-act="next" @click=${(): void => this.advance()}>${text.next}</button>`;
    } else if (question) {
      [words, answers] = [
        `${prediction.hasSkipped ? `${text.later} ` : ''}${this.#wording(scene, question)}`,
        keyed(question, this.#choices(scene, question)),
      ];
    }
    return html`<div class="quiz" part="quiz" role="group" aria-label=${text.title} @click=${this.#once} @keydown=${this.#once}>
      <p class="question" tabindex="0" aria-live="polite">${words}</p>
      <div class="answers">${answers}</div>
      <span class="quiet tally">${question ? `${number} / ${questions.length} · ✓ ${score}` : ''}</span>
      <button data-act="leave-quiz" @click=${this.leave}>${text.leave}</button>
    </div>`;
  }
}
