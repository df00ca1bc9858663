// What the later algorithms' marks mean, where that is not what Dijkstra's do.

import { svg } from 'lit';
import type { GraphScene } from '../graph/facts.ts';
import { graphKey, MARKING } from '../graph/key.ts';
import { graphPage } from '../graph/page.ts';
import { shows } from '../graph/shows.ts';
import type { KeyMark, Named } from '../page-mode.ts';
import { disc } from '../swatches.ts';
import { sourceOf } from './johnson.ts';

const en = {
  times: 'time found / finished',
  justFound: 'just found',
  sides: 'distance (′: to the target)',
  tooHigh: 'estimate too high',
  potential: 'potential',
  lowered: 'just lowered',
  reweighted: 'distance by the new weights',
  reweighting: 'edge given its new weight',
  added: 'added edge of weight 0',
  all: 'on a shortest path',
  tree: 'shortest-path tree',
};

const ko: typeof en = {
  times: '발견 시각 / 종료 시각',
  justFound: '방금 발견',
  sides: '출발점에서의 거리(′는 도착점까지)',
  tooHigh: '추정치가 너무 큼',
  potential: '퍼텐셜',
  lowered: '방금 줄어든 퍼텐셜',
  reweighted: '새 가중치로 잰 거리',
  reweighting: '가중치를 바꾸는 간선',
  added: '추가한 가중치 0 간선',
  all: '최단 경로에 속함',
  tree: '최단 경로 트리',
};

function johnsonKey(scene: GraphScene, named: Named): KeyMark[] {
  const text = { en, ko }[scene.language];
  if (sourceOf(scene) >= 0) return graphKey(scene, { ...named, badge: text.reweighted });
  const own = {
    badge: text.potential,
    fresh: text.lowered,
    ...(scene.replay.step.line === 'reweight' && { improve: text.reweighting }),
  };
  const swatch = svg`<g class="added-source"><path d="M-9 0H9" /></g>`;
  return [
    ...graphKey(scene, { ...named, ...own }, 'h 0'),
    { drawn: '.added-source', swatch: disc('candidate'), text: named.candidate },
    { drawn: '.added-source', swatch, text: text.added },
  ];
}

export function key(scene: GraphScene, legend: Named): KeyMark[] {
  const { recording, language } = scene;
  const text = { en, ko }[language];
  const ending = recording.ties ? text.all : shows(scene, 'tree') && text.tree;
  const named = { ...legend, ...(ending && { path: ending }) };
  switch (recording.algorithm) {
    case 'dfs': {
      const own = { ...MARKING[language], badge: text.times, fresh: text.justFound };
      return graphKey(scene, { ...named, ...own }, '1/4');
    }
    case 'bidirectional':
      return graphKey(scene, { ...named, badge: text.sides });
    case 'a-star':
      return graphKey(scene, { ...named, refused: text.tooHigh });
    case 'johnson':
      return johnsonKey(scene, named);
    default:
      return graphPage.key(scene, named);
  }
}
