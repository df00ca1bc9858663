import type { en } from '../en/notes.ts';

export const ko: typeof en = {
  open: '메모나 설명 달기',
  choice: '고칠 메모',
  fresh: '새 메모',
  caption: '설명',
  captionHelp: '단계 문장 대신 보여 줄 글',
  at: '위치',
  text: '메모 내용',
  steps: '단계',
  allSteps: '모든 단계',
  badSteps: '단계 하나를 적거나 4-6처럼 범위를 적어 주세요.',
  remove: '메모 지우기',
  done: '완료',
  pointerHint: '정점이나 간선, 칸을 누른 뒤 내용을 적으세요.',
  keyboardHint: '위쪽 입력란에 B, A->B, 2,3처럼 위치를 적으세요.',
  stray: (places) => `메모가 가리키는 위치가 그림에 없습니다: ${places}`,
};
