// A run as the exports see it: any step of it, in words and numbers.

import { type Language, mistakeText, searchOf } from '../../wasm/src/web.ts';
import { panelText } from '../locales/figure.ts';
import { shareText } from '../locales/page.ts';
import { Replay } from '../player/replay.ts';
import type { Outcome } from '../player/session.ts';
import { showsKeys } from '../views/panels/queue.ts';
import type { Size } from '../views/picture/camera.ts';
import { type Scene, stillScene } from '../views/picture/scene.ts';
import { pageModeOf } from './page.ts';
import type { PageMode } from './page-mode.ts';

export class Story {
  readonly mode: PageMode;
  /** Its own, so that exporting does not move the player. */
  readonly replay: Replay;

  constructor(
    readonly outcome: Outcome,
    readonly language: Language,
  ) {
    this.mode = pageModeOf(outcome.recording);
    this.replay = new Replay(outcome.recording.trace);
  }

  get lastStep(): number {
    return Math.max(this.replay.stepCount - 1, 0);
  }

  /** Of the algorithm or the puzzle. */
  get name(): string {
    return this.mode.name(this.outcome.recording, this.language);
  }

  get title(): string {
    return this.warning ? shareText[this.language].wrong(this.name) : this.name;
  }

  /** What a wrong run must say wherever it goes; empty for a right one. */
  get warning(): string {
    const { language, outcome } = this;
    const { mistake } = outcome.recording;
    return mistake ? shareText[language].wrongRun(mistakeText(mistake.name, language).title) : '';
  }

  /** Good until the next call. */
  at(step: number, screen?: Size): Scene {
    const { outcome, replay, language } = this;
    replay.seek(step);
    return { ...stillScene({ ...outcome, replay }, language), ...(screen && { screen }) };
  }

  sentence(step: number): string {
    return this.mode.sentence(this.at(step));
  }

  /** What stands under the picture: the author's caption, or else the step's sentence. */
  caption(step: number): string {
    const sentence = this.sentence(step);
    return this.outcome.doc.caption || sentence;
  }

  label(vertex: number): string {
    return this.mode.label(this.outcome.recording, vertex, this.at(this.replay.index));
  }

  number(value: bigint): string {
    return this.mode.number(this.outcome.recording, value);
  }

  get queueName(): string {
    const own = this.mode.queueName?.(this.outcome.recording, this.language);
    if (own) return own;
    const { frontier, steers } = searchOf(this.outcome.recording);
    const name = panelText[this.language][this.outcome.recording.own ? 'queue' : frontier];
    return steers ? `${name} (${shareText[this.language].withEstimate})` : name;
  }

  /** What waits at the step last asked for, such as `C (2), B (7, stale)`. Null for a run without a queue. */
  queue(): string | null {
    return this.queueItems(8)?.join(', ') ?? null;
  }

  /** The first `most` that wait, and then `…` if there are more. */
  queueItems(most: number): string[] | null {
    if (this.replay.trace.entries.byteLength === 0) return null;
    const { entries, total } = this.replay.queue(most);
    const items = entries.map(({ vertex, key, stale }) =>
      !showsKeys(this.outcome.recording)
        ? this.label(vertex)
        : `${this.label(vertex)} (${this.number(key)}${stale ? `, ${panelText[this.language].stale}` : ''})`,
    );
    return [...items, ...(total > most ? ['…'] : [])];
  }

  /** The steps that a text such as `0, 3-7 12` names, in its order. */
  typedSteps(text: string): number[] {
    return [...text.matchAll(/(\d+)(?:\s*(?:[-–—~]|\.\.+)\s*(\d+))?/g)].flatMap(
      ([, from, to = from]) => {
        const ends = [from, to].map((step) => Math.min(Number(step), this.lastStep));
        const [first, last] = [Math.min(...ends), Math.max(...ends)];
        return Array.from({ length: last - first + 1 }, (_, at) => first + at);
      },
    );
  }

  /** The steps from `first` to `last`, thinned to rounds and then evenly if there are too many. */
  steps(first: number, last: number, most: number, byRound = false): number[] {
    const within = (step: number): boolean => step > first && step < last;
    const all =
      first === last || (last - first < most && !byRound) || this.replay.rounds.length === 0
        ? Array.from({ length: last - first + 1 }, (_, at) => first + at)
        : [first, ...this.replay.rounds.filter(within), last];
    if (all.length <= most) return all;
    return Array.from(
      { length: most },
      (_, at) => all[Math.round((at * (all.length - 1)) / (most - 1))],
    );
  }
}
