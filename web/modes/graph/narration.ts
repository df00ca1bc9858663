import { INFINITY, MINUS_INFINITY } from '../../../wasm/src/web.ts';
import type { StepWords } from '../../locales/en/graph-steps.ts';
import { stepText } from '../../locales/figure.ts';
import { chain } from '../../views/sentences/inspection.ts';
import { stepWords } from '../../views/sentences/step-words.ts';
import {
  fromSource,
  type GraphScene,
  isAllPairs,
  labeller,
  printer,
  targetOf,
  totalOf,
} from './facts.ts';

export function graphResult(scene: GraphScene): string {
  const { distances, route, cycle, source, shape } = scene.recording;
  const [text, label, number] = [stepText[scene.language], labeller(scene), printer(scene)];
  const target = targetOf(scene);
  if (target >= 0) {
    const distance = distances[fromSource(scene, target)];
    if (route) return text.route(chain(route.vertices.map(label)), number(distance));
    return (distance === MINUS_INFINITY ? text.bottomless : text.unreachable)(
      label(source),
      label(target),
    );
  }
  if (cycle)
    return text.cycleFound(chain(cycle.vertices.map(label)), number(totalOf(scene, cycle)));
  const reached = shape.labels.filter(
    (_, vertex) => distances[fromSource(scene, vertex)] !== INFINITY,
  );
  return text.reached(label(source), reached.length, shape.labels.length);
}

export function wordsFor(scene: GraphScene): StepWords {
  const { step } = scene.replay;
  const { algorithm, cycle } = scene.recording;
  const [label, number] = [labeller(scene), printer(scene)];
  return {
    ...stepWords(step, algorithm, label, number),
    cycle: chain(cycle?.vertices.map(label) ?? []),
    total: cycle ? number(totalOf(scene, cycle)) : '',
    result: step.line === 'done' ? graphResult(scene) : '',
  };
}

export function graphSentence(scene: GraphScene): string {
  const text = stepText[scene.language];
  const sentences = isAllPairs(scene) ? { ...text.lines, ...text.allPairs } : text.lines;
  return sentences[scene.replay.step.line as keyof typeof sentences](wordsFor(scene));
}
