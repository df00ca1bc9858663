import type { Step } from '../../../wasm/src/web.ts';
import type { StepWords } from '../../locales/en/graph-steps.ts';

/** Arithmetic as a textbook prints it: `2 + (−3) = −1`. */
export function sumOf({ value, weight }: Step, number: (value: bigint) => string): string {
  const added = weight < 0n ? `(${number(weight)})` : number(weight);
  return `${number(value)} + ${added} = ${number(value + weight)}`;
}

export function stepWords(
  step: Step,
  algorithm: string,
  label: (vertex: number) => string,
  number: (value: bigint) => string,
): StepWords {
  return {
    algorithm,
    from: label(step.from),
    to: label(step.to),
    via: label(step.via),
    value: number(step.value),
    before: number(step.before),
    sum: sumOf(step, number),
    count: Number(step.value),
    passes: Number(step.weight),
    cycle: '',
    total: '',
    result: '',
  };
}
