// A* with its estimates on show, to be typed and to be held against the truth.

import { html, nothing, type TemplateResult } from 'lit';
import { INFINITY, withParticle } from '../../../wasm/src/web.ts';
import { typedNumber } from '../../document/typed-number.ts';
import { following } from '../../views/controls/boxes.ts';
import type { Actions } from '../../views/picture/scene.ts';
import { type GraphScene, labeller, printer } from '../graph/facts.ts';
import { type Manner, vertexTable } from './manner.ts';

const en = {
  title: 'Distance g, estimate h and their sum f',
  estimate: (vertex: string): string => `Estimate for ${vertex}`,
  bad: 'Give a number of 0 or more.',
  reset: 'Estimate from the drawing',
  tooHigh: (at: string, estimate: string, left: string): string =>
    `The estimate of ${at} is too high: ${estimate}, with only ${left} to go.`,
  longer: (found: string, least: string): string =>
    `So A* takes a way of ${found}, and the shortest is ${least}.`,
  misled: (found: string, least: string): string =>
    `An estimate is too high: A* finds ${found}, and the shortest is ${least}.`,
  lucky: 'Here the way is still a shortest one, but nothing promises that.',
  inconsistent: (edge: string, weight: string): string =>
    `The estimates are inconsistent: along ${edge} they differ by more than its weight, ${weight}.`,
  again: (count: number): string =>
    count > 0
      ? `So a settled vertex has to be taken again: ${count} in all.`
      : 'Here no vertex has to be taken again, but one might.',
};
const ko: typeof en = {
  title: '거리 g, 추정치 h와 그 합 f',
  estimate: (vertex) => `${vertex}의 추정치`,
  bad: '0 이상의 수를 적어 주세요.',
  reset: '그림의 거리로 추정하기',
  tooHigh: (at, estimate, left) =>
    `${at}의 추정치가 너무 큽니다. 실제로 남은 거리는 ${left}인데 ${withParticle(estimate, '으로/로')} 잡았습니다.`,
  longer: (found, least) =>
    `그래서 A*는 길이가 ${found}인 길을 고르지만, 최단 거리는 ${least}입니다.`,
  misled: (found, least) =>
    `추정치가 너무 커서 A*의 답은 ${found}, 실제 최단 거리는 ${least}입니다.`,
  lucky: '이번에는 최단 경로가 나왔지만 보장되지는 않습니다.',
  inconsistent: (edge, weight) =>
    `추정치가 일관적이지 않습니다. 간선 ${edge} 양 끝의 추정치 차이가 가중치 ${weight}보다 큽니다.`,
  again: (count) =>
    count > 0
      ? `그래서 이미 확정한 정점을 ${count}번 다시 꺼냅니다.`
      : '이번에는 다시 꺼내는 정점이 없지만, 생길 수 있습니다.',
};
const text = { en, ko };

/** What is wrong with the estimates, and what that costs. */
function review(scene: GraphScene): string {
  const { estimates, distances, source, target, shape } = scene.recording;
  const [words, label, number] = [text[scene.language], labeller(scene), printer(scene)];
  if (!estimates) return '';
  const { values, remaining, tooHigh, inconsistent } = estimates;
  if (tooHigh.length > 0) {
    const [[at], found, least] = [tooHigh, distances[target], remaining[source]];
    const cost = found === least ? words.lucky : words.longer(number(found), number(least));
    return `${words.tooHigh(label(at), number(values[at]), number(remaining[at]))} ${cost}`;
  }
  if (inconsistent.length === 0 || !scene.doc.estimates?.length) return '';
  const [edge] = inconsistent;
  const taken = scene.replay.stepsOf('pop').map((step) => scene.replay.reader.step(step).from);
  const ends = [shape.from[edge], shape.to[edge]].map(label).join(shape.directed ? ' → ' : ' – ');
  return `${words.inconsistent(ends, number(shape.weights[edge]))} ${words.again(taken.length - new Set(taken).size)}`;
}

/** The first that is typed makes all the others typed ones too, as they stand. */
function estimateBox(
  scene: GraphScene,
  change: NonNullable<Actions['change']>,
  vertex: number,
): TemplateResult {
  const [{ shape, estimates }, words] = [scene.recording, text[scene.language]];
  const all = Array.from(estimates?.values ?? [], printer(scene));
  const typed = ({ target }: Event): void => {
    const box = target as HTMLInputElement;
    const value = typedNumber(box.value.trim() || '0');
    const isGood = value !== null && /^\d{0,9}\.?\d{0,6}$/.test(value);
    box.setCustomValidity(isGood ? '' : words.bad);
    if (!isGood) return void box.reportValidity();
    box.defaultValue = box.value;
    change({
      estimates: shape.labels.map((label, at) => [label, at === vertex ? value : all[at]]),
    });
  };
  return html`<input class="estimate" data-estimate=${shape.labels[vertex]} inputmode="decimal"
    aria-label=${words.estimate(labeller(scene)(vertex))} ${following(all[vertex])} @change=${typed} />`;
}

export const aStar: Manner = {
  like: () => 'a-star',
  words: { en: { lines: {} }, ko: { lines: {} } },
  dress: ({ recording: { estimates }, replay }) => ({
    vertexLook: (vertex) => (replay.atEnd && estimates?.tooHigh.includes(vertex) ? ' refused' : ''),
  }),
  table(scene, { change }) {
    const [words, number, said] = [text[scene.language], printer(scene), review(scene)];
    const g = (vertex: number): bigint => scene.replay.get('distance', vertex);
    const h = (vertex: number): bigint => scene.recording.estimates?.values[vertex] ?? 0n;
    const table = vertexTable(scene, [
      ['g', (vertex) => number(g(vertex))],
      ['h', (vertex) => (change ? estimateBox(scene, change, vertex) : number(h(vertex)))],
      ['f', (vertex) => number(g(vertex) === INFINITY ? INFINITY : g(vertex) + h(vertex))],
    ]);
    const reset =
      change &&
      scene.doc.estimates &&
      html`<button data-act="reset-estimates" @click=${(): void => change({ estimates: undefined })}>${words.reset}</button>`;
    return {
      name: 'distances',
      title: words.title,
      body: html`${table}${said ? html`<p class="review">${said}</p>` : nothing}${reset || nothing}`,
    };
  },
  result(scene, plain) {
    const { estimates, distances, source, target } = scene.recording;
    if (!estimates || distances[target] === estimates.remaining[source]) return plain;
    // Short, since a phone has two lines for it. The table has the whole review.
    const [found, least] = [distances[target], estimates.remaining[source]].map(printer(scene));
    return text[scene.language].misled(found, least);
  },
};
