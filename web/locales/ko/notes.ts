import type { en } from '../en/notes.ts';

export const ko: typeof en = {
  open: '메모나 캡션 달기',
  choice: '고칠 메모',
  fresh: '새 메모',
  caption: '캡션',
  captionHelp: '단계 설명 대신 그림 아래에 넣을 글',
  at: '위치',
  text: '메모 내용',
  steps: '단계',
  allSteps: '모든 단계',
  badSteps: '단계 하나를 적거나 4-6처럼 범위를 적어 주세요.',
  late: (last) => `이 실행은 ${last}단계에서 끝납니다.`,
  remove: '메모 지우기',
  done: '완료',
  pointerHint: '정점이나 간선, 칸을 누른 뒤 내용을 적으세요.',
  keyboardHint: '위쪽 입력란에 B, A->B, 2,3처럼 위치를 적으세요.',
  stray: (places) =>
    `메모가 가리키는 위치가 그림에 없습니다: ${places}. 공유에서 옮기거나 지울 수 있습니다.`,
};
