// What any mode says differently when its run has a mistake in it.

import type { MistakeName } from '../../wasm/src/messages/mistakes.ts';
import type { Recording } from '../../wasm/src/recording.ts';
import type { Step } from '../../wasm/src/trace.ts';
import { slipText } from '../i18n/slips.ts';
import { printed, type Scene } from '../views/scene.ts';
import type { Mode } from './mode.ts';
import { labelOf } from './naming.ts';

/** The steps at which the usual sentence would be untrue. */
const SLIPS: Partial<Record<MistakeName, (step: Step) => boolean>> = {
  'zero-one-first-sight': ({ line }) => line === 'seen',
  'dijkstra-first-sight': ({ line }) => line === 'seen',
  'settle-once': ({ line, value, before }) =>
    line === 'seen' || (line === 'stale' && value === before),
  overflow: ({ kind, value, weight }) =>
    (kind === 'improve' || kind === 'keep') && BigInt.asIntN(32, value + weight) !== value + weight,
  'first-fish': ({ line }) => line === 'choose-top' || line === 'choose-left',
  'eats-equals': ({ line }) => line === 'candidate',
  'avoids-equals': ({ line, value, weight }) => line === 'too-big' && value === weight,
  'count-not-reset': ({ line }) => line === 'grow',
};

/** Whether an entry of the distance table is known, by now, to have ended wrong. */
export function isWrong({ recording: { mistake }, replay }: Scene, index: number): boolean {
  return mistake !== undefined && replay.atEnd && mistake.actual[index] !== mistake.expected[index];
}

function outcome({ recording, language }: Scene): string {
  const text = slipText[language];
  const { actual = [], expected = [] } = recording.mistake ?? {};
  const wrong = [...actual.keys()].filter((at) => actual[at] !== expected[at]);
  if (wrong.length === 0) return text.lucky;
  const scale =
    recording.kind === 'graph' ? recording.shape.scale : 'scale' in recording ? recording.scale : 0;
  const [found, right] = [actual, expected].map((values) => printed(values[wrong[0]], scale));
  if (recording.kind !== 'graph') return text.wrongAnswer(found, right);
  const labels = recording.shape.labels.map((_, vertex) => labelOf(recording, vertex));
  const from =
    actual.length > labels.length ? `${labels[Math.floor(wrong[0] / labels.length)]} → ` : '';
  return text.wrongAt(from + labels[wrong[0] % labels.length], found, right, wrong.length);
}

function sentence(scene: Scene, usual: () => string): string {
  const { recording, replay, language } = scene;
  const { mistake } = recording;
  if (!mistake) return usual();
  if (replay.step.line === 'done') return outcome(scene);
  const [text, name] = [slipText[language], mistake.name as MistakeName];
  if (replay.index === mistake.partsAt) return `${text.parts} ${text.slips[name]}`;
  // Most candidates of a shark that eats its equals are honest ones.
  const isHonest = name === 'eats-equals' && replay.step.weight < replay.get('shark', 1);
  return SLIPS[name]?.(replay.step) && !isHonest ? text.slips[name] : usual();
}

export function withMistakes<R extends Recording>(mode: Mode<R>): Mode<R> {
  return {
    ...mode,
    sentence: (scene) => sentence(scene, () => mode.sentence(scene)),
    result: (scene) => (scene.recording.mistake ? outcome(scene) : mode.result(scene)),
    legend(scene) {
      const marks = scene.recording.mistake && scene.recording.kind === 'graph';
      const items = mode.legend(scene);
      return marks
        ? [...items.slice(0, -1), { look: 'refused', text: slipText[scene.language].wrongKey }]
        : items;
    },
  };
}
