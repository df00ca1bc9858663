import { type SharkRecording, withParticle } from '../../../wasm/src/web.ts';
import type { OwnQuiz } from '../mode.ts';
import { preyOn } from './sea.ts';

/** Which fish is eaten next, asked before the search for it begins. */
export const quiz: OwnQuiz<SharkRecording> = {
  moments({ reader }, first, end) {
    const all = [];
    for (let to = first + 1, from = first; to < end; to++) {
      if (reader.line(to) === 'start') from = to;
      if (reader.line(to).startsWith('choose-')) all.push({ from, to });
    }
    return all;
  },
  remark(replay, cell) {
    if (replay.state(cell) === 'candidate') return 'loses-tie';
    return preyOn(replay, cell) === 'edible' ? 'farther' : 'inedible';
  },
  places: ({ recording, replay }) =>
    [...recording.fish.keys()].filter((cell) => preyOn(replay, cell) === 'edible'),
  hides: 'distances',
  words: {
    en: {
      question: 'Which fish is eaten next? Tap it on the picture, or choose below.',
      remarks: {
        inedible: (at) => `✗ ${at} holds no fish smaller than the shark.`,
        farther: (at) => `✗ ${at} is a longer swim, or out of reach.`,
        'loses-tie': (at) => `✗ ${at} is just as near, but loses the tie.`,
      },
    },
    ko: {
      question: '다음에 먹을 물고기는 무엇일까요? 그림에서 누르거나 아래에서 고르세요.',
      remarks: {
        inedible: (at) => `✗ ${at}에는 상어보다 작은 물고기가 없습니다.`,
        farther: (at) => `✗ ${withParticle(at, '은/는')} 더 멀거나 갈 수 없는 곳입니다.`,
        'loses-tie': (at) => `✗ ${at}도 거리는 같지만 우선순위에서 밀립니다.`,
      },
    },
  },
};
