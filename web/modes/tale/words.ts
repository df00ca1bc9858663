import { type BoardGround, filled, type Ground, KIT, wordsOf } from '../../../wasm/src/web.ts';
import { printed, shortOutput } from '../../views/picture/scene.ts';
import { sumOf } from '../../views/sentences/step-words.ts';
import { groundOf, markOn, nameNow, regionName, styleOf, type TaleScene } from './facts.ts';

const en = {
  rounds: { pop: 'pop', start: 'search', trial: 'trial', pass: 'pass', descend: 'visit' } as Record<
    string,
    string
  >,
  layers: 'States reached, by layer',
  sofar: 'So far',
  someOf: (shown: number, all: number): string => `${shown} of ${all} layers, following the search`,
  near: 'The part around the search',
  tooLarge: 'This input is too large to draw.',
  marked: 'done',
  onStack: 'on the stack',
};

const ko: typeof en = {
  rounds: { pop: '꺼내기', start: '탐색', trial: '시도', pass: '패스', descend: '방문' },
  layers: '층별로 도달한 상태',
  sofar: '지금까지',
  someOf: (shown, all) => `${all}개 층 중 탐색 중인 ${shown}개`,
  near: '탐색 중인 부분',
  tooLarge: '입력이 너무 커서 그림으로 그리지 않습니다.',
  marked: '끝남',
  onStack: '스택에 있음',
};

export const taleText = { en, ko };

/** The problem's own sentence for this act, or for any; else the kit's for this style, or for any. */
function template(scene: TaleScene, key: string): string | undefined {
  const { recording, language } = scene;
  const [own, kit] = [recording.problem, KIT].map((name) => wordsOf(name, language)?.picture ?? {});
  const style = recording.algorithm === 'bellman-ford' ? 'passes' : styleOf(scene);
  return own[`${nameNow(scene, 'act')}-${key}`] ?? own[key] ?? kit[`${style}-${key}`] ?? kit[key];
}

/** The name of a counter, a row, a layer or a mark. One without words goes by `usual`. */
export const named = (scene: TaleScene, sort: string, name: string, usual = name): string =>
  template(scene, `${sort}-${name}`) ?? usual;

export const tagOf = (scene: TaleScene, value: number): string =>
  filled(template(scene, 'tag') ?? '{1}', [String(value)]);

export function layerTitle(scene: TaleScene, { layers }: BoardGround, layer: number): string {
  return (
    template(scene, `layer-${layers[layer]}`) ??
    filled(template(scene, 'layer') ?? '', [layers[layer]])
  );
}

/** `layerName` may leave a layer out, by giving nothing for it. */
export function labelOn(
  ground: Ground | undefined,
  state: number,
  layerName = (name: string): string => name,
): string {
  if (!ground || state < 0) return '';
  if (ground.kind === 'graph') return String(state + 1);
  if (ground.kind !== 'board') return ground.labels?.[state] ?? String(state);
  if (ground.goesByMarks) return String(ground.marks?.[state]);
  const { rows, columns, layers } = ground;
  const layer = layers.length > 1 ? layerName(layers[Math.floor(state / (rows * columns))]) : '';
  return `(${Math.floor(state / columns) % rows}, ${state % columns}${layer && `, ${layer}`})`;
}

export const labelIn = (scene: TaleScene, state: number): string =>
  labelOn(groundOf(scene), state, (name) => named(scene, 'layer', name).toLowerCase());

export function result(scene: TaleScene): string {
  const { output } = scene.recording;
  const noWay = /^(-1|IMPOSSIBLE)\n$/.test(output) ? template(scene, 'no-way') : undefined;
  return noWay ?? filled(template(scene, 'result') ?? '', [shortOutput(output)]);
}

export function sentence(scene: TaleScene): string {
  const { step } = scene.replay;
  const words = step.line === 'done' ? undefined : template(scene, step.line);
  if (words === undefined) return result(scene);
  // A layer with a title of its own is too long for a sentence, and the picture shows which it is.
  const label = (state: number): string =>
    labelOn(groundOf(scene), state, (name) => (named(scene, 'layer', name) === name ? name : ''));
  const { value, weight, before } = step;
  const regions = scene.recording.tallies.indexOf('regions');
  const values = {
    from: label(step.from),
    to: label(step.to),
    value: printed(value),
    weight: printed(weight),
    before: printed(before),
    sum: sumOf(step, printed),
    total: printed(value + weight + before),
    mark: markOn(scene, step.to),
    region: regionName(scene, scene.replay.small('tally', regions) - 1),
  };
  const move = template(scene, `by-${nameNow(scene, 'how')}`) ?? template(scene, 'move') ?? '';
  return filled(words, { ...values, move: filled(move, values) });
}
