// The key of an exported graph.

import { svg } from 'lit';
import { textWidth } from '../../layout/text.ts';
import { panelText } from '../../locales/figure.ts';
import type { Scene } from '../../views/picture/scene.ts';
import { boardKeyText } from '../board/key.ts';
import type { KeyMark, Named } from '../page-mode.ts';
import { disc } from '../swatches.ts';
import { graphText } from './words.ts';

const en = {
  tree: 'best way so far',
  improve: 'edge tried: shorter',
  keep: 'edge tried: no shorter',
  badge: 'distance so far',
  fresh: 'just improved',
  far: 'no way yet',
  total: 'length of the cycle',
};

const ko: typeof en = {
  tree: '지금까지의 최단 경로',
  improve: '거리를 줄인 간선',
  keep: '거리를 줄이지 못한 간선',
  badge: '지금까지의 거리',
  fresh: '방금 줄어든 거리',
  far: '아직 경로 없음',
  total: '사이클의 가중치 합',
};

/** For a search that keeps no distances, and only marks what it finds. */
export const MARKING = {
  en: {
    tree: 'edge it was found by',
    improve: 'edge to a new vertex',
    keep: 'edge to a known one',
  },
  ko: {
    tree: '찾아 들어간 간선',
    improve: '새 정점으로 가는 간선',
    keep: '이미 찾은 정점으로 가는 간선',
  },
};

/** The line, and then its arrowhead if the picture has one. */
function edgeMarks(look: string, text: string): KeyMark[] {
  const part = (name: string, d: string, width: number): KeyMark => ({
    drawn: `.edge.${look} .${name}`,
    swatch: svg`<g class="graph"><g class="edge ${look}"><path class=${name} d=${d} /></g></g>`,
    width,
    text,
  });
  return [part('stroke', 'M-9 0H9', 18), part('head', 'M3 0l-10-5 2 5-2 5z', 4)];
}

function pillMark(look: string, sample: string, text: string, drawn: string): KeyMark {
  const width = Math.max(textWidth(sample, 12) + 6, 18);
  const swatch = svg`<g class="graph"><g class=${look}>
    <rect x=${-width / 2} y="-7.5" width=${width} height="15" rx="4" />
    <text dy=".35em" font-size="11">${sample}</text></g></g>`;
  return { drawn, swatch, width, text };
}

/** `named` may also reword any of the edges and badges above. `sample` is what a badge looks like. */
export function graphKey({ recording, language }: Scene, named: Named, sample = '3'): KeyMark[] {
  const panel = panelText[language];
  const text: Named = {
    ...{ en, ko }[language],
    unseen: panel.unseen,
    settled: panel.settled,
    path: graphText[language].path,
    refused: recording.own ? boardKeyText[language].fault : panel.cycle,
    ...named,
  };
  const vertex = (look: string): KeyMark => ({
    drawn: `.vertex.${look}`,
    swatch: disc(look),
    text: text[look],
  });
  const ringed = svg`<g class="graph current"><circle class="ring" r="7.5" /><circle class="shape" r="4" /></g>`;
  return [
    vertex('unseen'),
    vertex('queued'),
    { ...vertex('current'), swatch: ringed },
    vertex('settled'),
    vertex('candidate'),
    vertex('path'),
    ...edgeMarks('way', text.way ?? text.path),
    vertex('refused'),
    ...edgeMarks('cycle', text.cycle ?? (recording.own ? text.refused : panel.cycle)),
    pillMark('total', 'Σ', text.total, '.total'),
    ...['tree', 'improve', 'keep'].flatMap((look) => edgeMarks(look, text[look])),
    pillMark('badge', sample, text.badge, '.badge:not(.fresh, .far)'),
    pillMark('badge fresh', sample, text.fresh, '.badge.fresh'),
    pillMark('badge far', '∞', text.far, '.badge.far'),
  ];
}

const PAIRS = {
  en: { unseen: 'not yet a pivot', improve: 'shorter by the pivot', keep: 'no shorter by it' },
  ko: {
    unseen: '아직 경유하지 않은 정점',
    improve: '경유하면 더 짧은 길',
    keep: '경유해도 짧지 않은 길',
  },
};

export const pairsKey = (scene: Scene, named: Named): KeyMark[] =>
  graphKey(scene, { ...PAIRS[scene.language], ...named });
