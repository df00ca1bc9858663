import type { SharkRecording } from '../../../wasm/src/web.ts';
import { choiceAt, gridOf, lastCandidate, preyOn, type SharkScene, sharkNow } from './sea.ts';
import { sharkText } from './words.ts';

export function totalSeconds({ meals }: SharkRecording): number {
  return meals.at(-1)?.seconds ?? 0;
}

export function sentence(scene: SharkScene): string {
  const { recording, replay, language } = scene;
  const text = sharkText[language];
  const { step } = replay;
  const grid = gridOf(scene);
  const { size } = sharkNow(replay);
  const [from, to] = [grid.label(step.from), grid.label(step.to)];
  const [value, weight, before] = [step.value, step.weight, step.before].map(Number);
  switch (step.line) {
    case 'start':
      return text.start(from, size);
    case 'pop': {
      const found = lastCandidate(replay);
      if (!found) return text.pop(from, value);
      return (step.value > found.value ? text.popBeyond : text.popLayer)(from, value);
    }
    case 'discover':
      return preyOn(replay, step.to) === 'passable'
        ? text.discoverEqual(to, value, size)
        : text.discover(to, value);
    case 'seen':
      return text.seen(to, before);
    case 'too-big':
      return text.tooBig(to, value, weight);
    case 'candidate':
      return text.candidate(from, weight, size, value);
    case 'choose-only':
      return text.chooseOnly(to, value);
    case 'choose-top':
      return text.chooseTop(to, weight, value, grid.row(step.to));
    case 'choose-left':
      return text.chooseLeft(to, weight, value, grid.row(step.to));
    case 'eat': {
      const choice = choiceAt(scene, replay.index);
      const meal = choice
        ? text.eatChosen[choice.line](to, Number(choice.weight), value)
        : text.eat(to, weight);
      return `${meal} ${text.clock(before, value)}`;
    }
    case 'grow':
      return text.grow(value);
    default:
      return text.done(recording.meals.length, totalSeconds(recording));
  }
}

export function isSlip({ recording, replay }: SharkScene): boolean {
  const { line, value, weight } = replay.step;
  switch (recording.mistake?.name) {
    case 'first-fish':
      return line === 'choose-top' || line === 'choose-left';
    case 'eats-equals':
      // Most of its candidates are honest ones.
      return line === 'candidate' && Number(weight) >= sharkNow(replay).size;
    case 'avoids-equals':
      return line === 'too-big' && value === weight;
    case 'count-not-reset':
      return line === 'grow';
    default:
      return false;
  }
}
