const en = {
  title: 'Code',
  language: 'Programming language',
  listing: (language: string): string => `${language} program`,
  inputs: {
    graph: 'Input: n m source, then m lines u v w',
    grid: 'Cells as vertices, moves as edges',
    aStar: 'Input: n m s t, estimates, lines u v w',
    allPairs: 'Input: n m, then m lines u v w',
    elephant: 'Input: elephant r c, then king r c',
    shark: 'Input: n, then n rows of the sea',
  },
  copy: 'Copy',
  copied: 'Copied',
  selected: 'Selected',
  copyByHand: 'This page may not use the clipboard. The code is selected for you to copy.',
};

const ko: typeof en = {
  title: '코드',
  language: '프로그래밍 언어',
  listing: (language) => `${language} 프로그램`,
  inputs: {
    graph: '입력: n m 시작점, 이어서 u v w가 m줄',
    grid: '칸을 정점으로, 이동을 간선으로 본 코드',
    aStar: '입력: n m s t, 추정치 n개, u v w가 m줄',
    allPairs: '입력: n m, 이어서 u v w가 m줄',
    elephant: '입력: 상의 r c, 이어서 왕의 r c',
    shark: '입력: n, 이어서 공간의 상태 n줄',
  },
  copy: '복사',
  copied: '복사됨',
  selected: '선택됨',
  copyByHand: '이 페이지에서는 클립보드를 쓸 수 없습니다. 코드를 선택해 두었으니 직접 복사하세요.',
};

export const codeText = { en, ko };
