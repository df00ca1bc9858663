// The graph's mode for all that a plain figure does without: the later algorithms, A*'s estimates,
// ties, and the heap as a tree.

import { svg } from 'lit';
import { type Algorithm, factsOf, type GraphRecording } from '../../../wasm/src/web.ts';
import { stepText } from '../../locales/figure.ts';
import { queuePanel } from '../../views/panels/queue.ts';
import { type Dress, type GraphScene, labeller, printer } from '../graph/facts.ts';
import { graphMode, plainPanels } from '../graph/index.ts';
import { wordsFor } from '../graph/narration.ts';
import { shows, withShows } from '../graph/shows.ts';
import type { Mode } from '../mode.ts';
import { aStar } from './a-star.ts';
import { bidirectional } from './bidirectional.ts';
import { dfs, dfsQuiz } from './dfs.ts';
import { heapTree } from './heap.ts';
import { givesUp, johnson } from './johnson.ts';
import type { Manner, Sentences } from './manner.ts';
import { dag, decreaseKey, spfa } from './queues.ts';
import styles from './textbook.css';

const MANNERS: Partial<Record<Algorithm, Manner>> = {
  ...{ 'a-star': aStar, 'dijkstra-decrease-key': decreaseKey },
  ...{ spfa, dag, johnson, bidirectional, dfs },
};

const TIES = {
  en: (count: string): string =>
    count === 'inf'
      ? 'A cycle of weight 0 lies on the way, so there is no end of them.'
      : count === '1'
        ? 'It is the only one.'
        : `There are ${count} in all.`,
  ko: (count: string): string =>
    count === 'inf'
      ? '도중에 가중치 합이 0인 사이클이 있어 최단 경로가 끝없이 많습니다.'
      : count === '1'
        ? '최단 경로는 이것 하나뿐입니다.'
        : `최단 경로는 모두 ${count}개입니다.`,
};

export const mannerOf = ({ recording }: Pick<GraphScene, 'recording'>): Manner | undefined =>
  MANNERS[recording.algorithm];

/** The edges that the end of the run is to show, if not those of one path. */
function endingEdges(scene: GraphScene): Set<number> | undefined {
  const { recording, replay } = scene;
  if (!replay.atEnd || scene.pointed >= 0 || factsOf(recording.algorithm).scope === 'order')
    return undefined;
  if (recording.ties) return new Set(recording.ties.edges);
  const parents = recording.shape.labels.map((_, vertex) => replay.small('parent', vertex));
  return shows(scene, 'tree') && factsOf(recording.algorithm).scope === 'source'
    ? new Set(parents)
    : undefined;
}

function dressed(scene: GraphScene): GraphScene {
  const [{ shape }, ending] = [scene.recording, endingEdges(scene)];
  const ends = new Set([...(ending ?? [])].flatMap((edge) => [shape.from[edge], shape.to[edge]]));
  const dress: Dress = {
    ...mannerOf(scene)?.dress?.(scene),
    ...(ending && {
      vertexLook: (vertex) => (ends.has(vertex) ? ' path' : ''),
      edgeLook: (edge) => (ending.has(edge) ? 'way' : 'plain'),
    }),
  };
  // A run that gives up has no ways to show, whatever the engine knows of them.
  if (givesUp(scene.recording))
    return { ...scene, dress, pointed: -1, recording: { ...scene.recording, route: null } };
  return { ...scene, dress };
}

function result(scene: GraphScene): string {
  const [{ ties, route }, plain] = [scene.recording, graphMode.result(scene)];
  const own = mannerOf(scene)?.result?.(scene, plain) ?? plain;
  return ties && route && own === plain ? `${plain} ${TIES[scene.language](ties.count)}` : own;
}

function sentence(scene: GraphScene): string {
  const [manner, { line }] = [mannerOf(scene), scene.replay.step];
  const usual = stepText[scene.language].lines;
  if (line === 'done') return usual.done({ ...wordsFor(scene), result: result(scene) });
  if (!manner) return graphMode.sentence(scene);
  const sentences: Sentences = { ...usual, ...manner.words[scene.language].lines };
  return sentences[line]({ ...wordsFor(scene), algorithm: manner.like(scene) }, scene);
}

export const textbookMode: Mode<GraphRecording> = {
  ...graphMode,
  styles: [...graphMode.styles, styles],
  picture: (scene) => svg`${mannerOf(scene)?.ground?.(scene)}${graphMode.picture(dressed(scene))}`,
  // These offer other things than a plain sum, so what travels has no number.
  trip(scene) {
    const trip = graphMode.trip?.(dressed(scene));
    return trip && { ...trip, text: '' };
  },
  locate(scene, at) {
    const [index, { algorithm, shape }] = [graphMode.locate(scene, at), scene.recording];
    // Of a vertex's two searches, the one that has it waiting, or else the one that has it at all.
    const rank = (side: number): number =>
      ['unseen', 'settled', 'queued'].indexOf(scene.replay.state(side));
    const behind = index + shape.labels.length;
    return algorithm === 'bidirectional' && index >= 0 && rank(behind) > rank(index)
      ? behind
      : index;
  },
  legend(scene) {
    const own = mannerOf(scene)?.words[scene.language].legend;
    const [usual, { scope }] = [graphMode.legend(scene), factsOf(scene.recording.algorithm)];
    const items = Object.entries(own ?? {}).map(([look, text]) => ({ look, text }));
    return own ? [...items, ...(own.path || scope === 'order' ? [] : usual.slice(-1))] : usual;
  },
  panels(scene, actions) {
    const manner = mannerOf(scene);
    const usual = plainPanels(scene, actions);
    if (usual.length < 2 && !manner) return usual;
    const waiting = manner
      ? queuePanel(scene, { label: labeller(scene), number: printer(scene) })
      : usual[0];
    const title = manner?.words[scene.language].queue ?? waiting.title;
    const table = manner?.table?.(scene, actions) ?? usual[1];
    return withShows(scene, actions, [
      { ...waiting, title, body: heapTree(scene) ?? waiting.body },
      table,
    ]);
  },
  sentence,
  inspect: (scene) => (givesUp(scene.recording) ? sentence(scene) : graphMode.inspect(scene)),
  result,
  answer: (recording, scene) =>
    recording.algorithm === 'dfs' || givesUp(recording)
      ? result(scene)
      : graphMode.answer(recording, scene),
  quiz: ({ algorithm }) => (algorithm === 'dfs' ? dfsQuiz : undefined),
};
