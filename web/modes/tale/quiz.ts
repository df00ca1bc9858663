import { type TaleRecording, withParticle } from '../../../wasm/src/web.ts';
import type { OwnQuiz } from '../mode.ts';
import { groundOf } from './facts.ts';

/** Nothing waits its turn in DFS, so the question is which vertex is reached next. */
export const nextVertexQuiz: OwnQuiz<TaleRecording> = {
  moments({ reader }, first, end) {
    const all = [];
    for (let to = first + 1; to < end; to++)
      if (['descend', 'join'].includes(reader.line(to))) all.push({ from: to - 1, to });
    return all;
  },
  remark: (replay, vertex) => (replay.state(vertex) === 'unseen' ? 'not-yet' : 'visited'),
  places: (scene) =>
    Array.from({ length: groundOf(scene)?.count ?? 0 }, (_, vertex) => vertex).filter(
      (vertex) => scene.replay.state(vertex) === 'unseen',
    ),
  hides: 'code',
  words: {
    en: {
      question: 'Which vertex is reached next? Tap it on the picture, or choose below.',
      remarks: {
        'not-yet': (at) => `✗ ${at} is not the current vertex's next new neighbour.`,
        visited: (at) => `✗ ${at} has been reached already.`,
      },
    },
    ko: {
      question: '다음에 도달할 정점은 무엇일까요? 그림에서 누르거나 아래에서 고르세요.',
      remarks: {
        'not-yet': (at) =>
          `✗ ${withParticle(at, '은/는')} 지금 정점에서 다음에 살필 새 이웃이 아닙니다.`,
        visited: (at) => `✗ ${at}에는 이미 도달했습니다.`,
      },
    },
  },
};
