import { withParticle } from '../../../wasm/src/web.ts';
import type { en } from '../en/predict.ts';

const topic = (word: string): string => withParticle(word, '은/는');

export const ko: typeof en = {
  title: '예측하기',
  vertex: '다음에 꺼낼 것은 무엇일까요? 그림에서 누르거나 아래에서 고르세요.',
  edge: (from, to, value, weight, before) =>
    `${from}의 거리는 ${value}, ${to}의 거리는 ${before}, ${from} → ${to}의 가중치는 ${weight}입니다.`,
  later: '몇 단계 뒤:',
  toWhat: '거리가 줄어들까요? 줄어든다면 얼마가 될까요?',
  whichEnd: '거리가 줄어든다면 덱의 어느 쪽에 넣을까요?',
  pivot: (from, via, to, before) =>
    `${from}에서 ${to}까지는 지금 ${before}입니다. ${withParticle(via, '을/를')} 거치면 줄어들까요? 줄어든다면 얼마가 될까요?`,
  newDistance: '새 거리',
  improves: '줄어든다',
  keep: '그대로다',
  front: '맨 앞',
  back: '맨 뒤',
  choice: '내 선택',
  answer: '확인',
  next: '다음',
  again: '다시 풀기',
  leave: '그냥 보기',
  score: (right, all) => `${all}문제 중 ${right}문제를 맞혔습니다.`,
  nothing: '이 실행에는 물어볼 단계가 없습니다.',
  asWrongRun: '✓ 이 틀린 실행은 그렇게 합니다.',
  notAsWrongRun: '✗ 이 틀린 실행은 다르게 합니다.',
  remarks: {
    right: () => '✓ 맞았습니다.',
    tie: (at) =>
      `✓ 맞았습니다. ${at}도 값이 같아 먼저 꺼내도 됩니다. 이 실행은 다른 쪽을 먼저 꺼냅니다.`,
    wrong: () => '✗ 아쉽네요.',
    unreached: (at) => `✗ ${at}에는 아직 도달하지 않았습니다.`,
    finished: (at) => `✗ ${topic(at)} 이미 꺼냈습니다.`,
    behind: (at) => `✗ ${topic(at)} 기다리는 중이지만 맨 앞이 아닙니다.`,
    larger: (at) => `✗ ${topic(at)} 기다리는 중이지만 값이 가장 작지는 않습니다.`,
  },
};
