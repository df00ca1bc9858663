import { INFINITY } from '../../../wasm/src/web.ts';
import { stepText } from '../../locales/figure.ts';
import { stepWords } from '../../views/sentences/step-words.ts';
import { type GridScene, gridOf, printer } from './facts.ts';
import { gridText } from './words.ts';

export function result(scene: GridScene): string {
  const { goal, route, distance } = scene.recording;
  const text = gridText[scene.language];
  if (distance === INFINITY) return text.unreachable;
  const total = printer(scene)(distance);
  return goal < 0 ? text.farthest(total) : text.route(total, route?.edges.length ?? 0);
}

export function sentence(scene: GridScene): string {
  const { step } = scene.replay;
  const { algorithm, starts } = scene.recording;
  const [text, { lines }] = [gridText[scene.language], stepText[scene.language]];
  const words = stepWords(step, algorithm, (cell) => gridOf(scene).label(cell), printer(scene));
  if (step.line === 'wall') return text.blocked(words.from, words.to);
  if (step.line === 'corner') return text.corner(words.from, words.to, words.via);
  if (step.line === 'start' && starts.length > 1) return text.starts(starts.length);
  return lines[step.line as keyof typeof lines]({ ...words, result: result(scene) });
}
