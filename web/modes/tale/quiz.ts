import { type TaleRecording, withParticle } from '../../../wasm/src/web.ts';
import type { OwnQuiz } from '../mode.ts';
import { faceOf, focusOf, groundOf } from './facts.ts';

/** The list holds this many states around the current one. Any other can be tapped. */
const MOST_PLACES = 400;

/** For DFS and for floods: which state is reached next. */
export const nextVertexQuiz: OwnQuiz<TaleRecording> = {
  moments({ reader }, first, end) {
    const all = [];
    for (let to = first + 1; to < end; to++)
      if (['descend', 'join'].includes(reader.line(to))) all.push({ from: to - 1, to });
    return all;
  },
  remark: (replay, vertex) => (replay.state(vertex) === 'unseen' ? 'not-yet' : 'visited'),
  places(scene) {
    const { count = 0 } = groundOf(scene) ?? {};
    const first = Math.max(focusOf(scene) - MOST_PLACES / 2, 0);
    return Array.from(
      { length: Math.min(count - first, MOST_PLACES) },
      (_, at) => first + at,
    ).filter(
      (state) =>
        scene.replay.state(state) === 'unseen' &&
        !['wall', 'water', 'built'].includes(faceOf(scene, state)),
    );
  },
  hides: 'code',
  words: {
    en: {
      question: 'Which one is reached next? Tap it on the picture, or choose below.',
      remarks: {
        'not-yet': (at) => `✗ ${at} is not the next new neighbour of the current one.`,
        visited: (at) => `✗ ${at} has been reached already.`,
      },
    },
    ko: {
      question: '다음에 도달할 곳은 어디일까요? 그림에서 누르거나 아래에서 고르세요.',
      remarks: {
        'not-yet': (at) =>
          `✗ ${withParticle(at, '은/는')} 지금 위치에서 다음에 살필 새 이웃이 아닙니다.`,
        visited: (at) => `✗ ${at}에는 이미 도달했습니다.`,
      },
    },
  },
};
