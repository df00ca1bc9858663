import type { en } from '../en/page.ts';

export const ko: typeof en = {
  languageName: '한국어',
  modesLabel: '살펴볼 대상',
  problem: '문제',
  statement: {
    title: '문제 설명',
    input: '입력',
    output: '출력',
    limits: '제한',
    idea: '풀이 방향',
  },
  editCopy: '복사해서 고치기',
  output: '출력',
  copy: '복사',
  algorithm: '알고리즘',
  auto: '자동 선택',
  source: '출발',
  target: '도착',
  none: '없음',
  new: '새로 시작',
  close: '닫기',
  text: '텍스트',
  arrange: '다시 배치',
  layouts: { force: '고르게 펼치기', layered: '층별로', circle: '원형으로' },
};
