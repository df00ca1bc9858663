import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { playerText } from '../../locales/figure.ts';
import { type Playback, SPEEDS, type Stride } from '../../player/playback.ts';
import type { Scene } from '../picture/scene.ts';
import { icon, iconButton } from './icons.ts';

/** More marks than this would merge into a bar. */
const MOST_MARKS = 120;

export function transport(
  { replay, language }: Scene,
  playback: Playback,
  roundName: string,
): TemplateResult {
  const text = playerText[language];
  const { first, last, playing } = playback;
  const step = Math.max(replay.index, 0);
  const rounds = replay.rounds.filter((round) => round >= first && round <= last);
  const marks = rounds
    .filter((_, at) => at % Math.ceil(rounds.length / MOST_MARKS) === 0)
    .map((round) => `M${(round - first) / (last - first || 1)} 0v1`);
  const value = ({ target }: Event): string => (target as HTMLInputElement).value;
  const choose = (settings: { speed?: number; stride?: Stride }): void => {
    Object.assign(playback, settings);
    playback.changed();
  };
  return html`<div class="transport" part="transport" role="group" aria-label=${text.transport}>
    <button class="play" data-act="play" @click=${(): void => playback.toggle()}>
      ${icon(playing ? 'pause' : 'play')}${playing ? text.pause : text.play}
    </button>
    ${iconButton('first', text.first, () => playback.seek(first), step > first)}
    ${iconButton('back', text.back, () => playback.move(-1), step > first)}
    ${iconButton('forward', text.forward, () => playback.move(1), step < last)}
    ${iconButton('last', text.last, () => playback.seek(last), step < last)}
    <div class="scrubber">
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><path d=${marks.join('')} /></svg>
      <input type="range" aria-label=${text.step} aria-valuetext=${text.stepOf(step, last)} min=${first} max=${last}
        .value=${live(String(step))} @input=${(event: Event): void => playback.seek(Number(value(event)))} />
    </div>
    <span class="count" data-widest="${last} / ${last}">${step} / ${last}</span>
    <select class="stride" ?hidden=${roundName === ''} aria-label=${text.stride} @change=${(event: Event): void => choose({ stride: value(event) as Stride })}>
      <option value="edge">${text.byEdge}</option>
      <option value="round" ?selected=${playback.stride === 'round'}>${text.byRound(roundName)}</option>
    </select>
    <select class="speed" aria-label=${text.speed} @change=${(event: Event): void => choose({ speed: Number(value(event)) })}>
      ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === playback.speed}>${speed}×</option>`)}
    </select>
  </div>`;
}

const KEYS: Record<string, (playback: Playback, stride: Stride) => void> = {
  ArrowRight: (playback, stride) => playback.move(1, stride),
  ArrowLeft: (playback, stride) => playback.move(-1, stride),
  PageDown: (playback, stride) => playback.move(1, stride),
  PageUp: (playback, stride) => playback.move(-1, stride),
  Home: (playback) => playback.seek(playback.first),
  End: (playback) => playback.seek(playback.last),
  ' ': (playback) => playback.toggle(),
};

export function isTransportKey({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return key in KEYS && !(altKey || ctrlKey || metaKey);
}

/** True when the key was one of the transport's. */
export function transportKey(playback: Playback, event: KeyboardEvent): boolean {
  if (!isTransportKey(event)) return false;
  KEYS[event.key](playback, event.shiftKey ? 'round' : playback.stride);
  return true;
}
