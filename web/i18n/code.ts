const en = {
  title: 'Code',
  language: 'Programming language',
  listing: (language: string): string => `${language} program`,
  copy: 'Copy',
  copied: 'Copied',
  selected: 'Selected',
  copyByHand: 'This page may not use the clipboard. The code is selected for you to copy.',
};

const ko: typeof en = {
  title: '코드',
  language: '프로그래밍 언어',
  listing: (language) => `${language} 프로그램`,
  copy: '복사',
  copied: '복사됨',
  selected: '선택됨',
  copyByHand: '이 페이지에서는 클립보드를 쓸 수 없습니다. 코드를 선택해 두었으니 직접 복사하세요.',
};

export const codeText = { en, ko };
