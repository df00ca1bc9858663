// What any mode says differently when its run has a mistake in it.

import {
  INFINITY,
  type MistakeName,
  type Recording,
  type Step,
  sharedWord,
  type TaleRecording,
} from '../../wasm/src/web.ts';
import { slipText } from '../locales/figure.ts';
import { printed, type Scene, shortOutput } from '../views/picture/scene.ts';
import type { Mode } from './mode.ts';

/** The steps at which the usual sentence would be untrue, for the mistakes that any graph may have. */
const SLIPS: Partial<Record<MistakeName, (step: Step) => boolean>> = {
  'zero-one-first-sight': ({ line }) => line === 'seen',
  'dijkstra-first-sight': ({ line }) => line === 'seen',
  'settle-once': ({ line, value, before }) =>
    line === 'seen' || (line === 'stale' && value === before),
  overflow: ({ kind, value, weight }) =>
    (kind === 'improve' || kind === 'keep') && BigInt.asIntN(32, value + weight) !== value + weight,
};

/** Whether an entry of the distance table is known, by now, to have ended wrong. */
export function isWrong({ recording: { mistake }, replay }: Scene, index: number): boolean {
  return mistake !== undefined && replay.atEnd && mistake.actual[index] !== mistake.expected[index];
}

function outcome(mode: Mode, { recording, language }: Scene): string {
  const text = slipText[language];
  if (recording.kind === 'tale') {
    const { output: right = '' } = { ...recording.mistake?.rightRun } as Partial<TaleRecording>;
    const { output } = recording;
    return output === right
      ? text.lucky
      : text.wrongAnswer(shortOutput(output), shortOutput(right));
  }
  const { actual = [], expected = [] } = recording.mistake ?? {};
  const wrong = [...actual.keys()].filter((at) => actual[at] !== expected[at]);
  if (wrong.length === 0) return text.lucky;
  const scale =
    recording.kind === 'graph' ? recording.shape.scale : 'scale' in recording ? recording.scale : 0;
  // A problem prints −1 where there is no way.
  const told = (value: bigint): bigint =>
    'problem' in recording && value === INFINITY ? -1n : value;
  const [found, right] = [actual, expected].map((values) => printed(told(values[wrong[0]]), scale));
  if (recording.kind !== 'graph') return text.wrongAnswer(found, right);
  const labels = recording.shape.labels.map((_, vertex) => mode.label(recording, vertex));
  const from =
    actual.length > labels.length ? `${labels[Math.floor(wrong[0] / labels.length)]} → ` : '';
  return text.wrongAt(from + labels[wrong[0] % labels.length], found, right, wrong.length);
}

function sentence(mode: Mode, scene: Scene): string {
  const { recording, replay, language } = scene;
  const { mistake } = recording;
  if (!mistake) return mode.sentence(scene);
  if (replay.step.line === 'done') return outcome(mode, scene);
  const [text, name] = [slipText[language], mistake.name as MistakeName];
  const slip = sharedWord('mistakes', name, language)?.slip ?? text.slips[name];
  if (replay.index === mistake.partsAt) return `${text.parts} ${slip}`;
  return SLIPS[name]?.(replay.step) || mode.isSlip?.(scene) ? slip : mode.sentence(scene);
}

export function withMistakes<R extends Recording>(mode: Mode<R>): Mode<R> {
  return {
    ...mode,
    sentence: (scene) => sentence(mode, scene),
    result: (scene) => (scene.recording.mistake ? outcome(mode, scene) : mode.result(scene)),
    legend(scene) {
      const marks = scene.recording.mistake && scene.recording.kind === 'graph';
      const items = mode.legend(scene);
      return marks
        ? [...items.slice(0, -1), { look: 'refused', text: slipText[scene.language].wrongKey }]
        : items;
    },
  };
}
