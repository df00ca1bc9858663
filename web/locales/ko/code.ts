import type { en } from '../en/code.ts';

export const ko: typeof en = {
  title: '코드',
  language: '프로그래밍 언어',
  pseudocode: '의사코드',
  listing: (language) => `${language} 프로그램`,
  inputs: {
    source: '입력: n m 시작점, 이어서 u v w가 m줄',
    target: '입력: n m s t, 이어서 u v w가 m줄',
    estimates: '입력: n m s t, 추정치 n개, u v w가 m줄',
    pairs: '입력: n m, 이어서 u v w가 m줄',
  },
  copy: '복사',
  copied: '복사됨',
  selected: '선택됨',
  copyByHand: '이 페이지에서는 클립보드를 쓸 수 없습니다. 코드를 선택해 두었으니 직접 복사하세요.',
};
