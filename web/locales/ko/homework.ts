import { type Algorithm, algorithmName } from '../../../wasm/src/web.ts';
import type { en } from '../en/homework.ts';

export const ko: typeof en = {
  homework: '숙제',
  set: '숙제 내기',
  mark: '숙제 채점',
  kind: (kind) =>
    (kind.startsWith('grid-') ? '격자 위의 ' : '') +
    algorithmName(kind.replace(/^grid-|-guided$/, '') as Algorithm, 'ko'),
  caveat:
    '막을 수 없는 것도 있습니다. 학생은 자기 입력을 Pathlight로 직접 돌려 보거나, 제출 전에 스스로 채점해 보거나, 남의 학번을 쓸 수 있습니다. 시험이 아닌 연습용으로 쓰세요.',
  copied: '복사했습니다.',
  notCopied: '브라우저가 복사를 허용하지 않습니다. 글을 선택해 직접 복사하세요.',

  title: '제목',
  exercise: (number) => `문제 ${number}`,
  algorithm: '알고리즘',
  add: '문제 추가',
  remove: '빼기',
  link: '모든 학생에게 보낼 링크',
  copyLink: '링크 복사',
  tryIt: '학생 화면으로 풀어 보기',
  keepLink:
    '보낸 링크는 채점할 때 필요하니 보관하세요. 제목을 비롯해 무엇이든 바꾸면 입력이 다른 별개의 숙제가 됩니다.',

  id: '학번',
  idHelp:
    '선생님이 알고 있는 그대로 적으세요. 문제는 학번으로 만들기 때문에 학번이 다르면 문제도 달라집니다.',
  begin: '시작',
  changeId: '바꾸기',
  saved: '답은 이 브라우저에 저장됩니다. 같은 링크를 열면 이어서 풀 수 있습니다.',
  unsaved:
    '이 브라우저에는 답을 저장할 수 없습니다. 나가기 전에 파일로 저장하거나 코드를 복사하세요.',
  typing:
    '∞는 inf로 적으면 됩니다. 동점일 때는 문제에 적힌 순서와 다르게 골라도 정답입니다. 탐색이 먼저 끝나면 남은 단계는 비워 두세요.',
  carry: '위의 값으로 채우기',
  handIn: '제출',
  answered: (done, all) => `전체 ${all}단계 중 ${done}단계에 답했습니다.`,
  handInHelp: '자동으로 전송되지 않으니 코드나 파일을 선생님께 직접 보내세요.',
  code: '제출 코드',
  copyCode: '코드 복사',
  saveFile: '파일로 저장',

  sentLink: '학생에게 보낸 링크',
  earlier: '지금까지 낸 숙제',
  paste: '제출 코드를 붙여 넣거나(다른 글이 섞여도 됩니다) 파일을 이 화면에 끌어다 놓으세요',
  pasted: '붙여 넣은 글',
  chooseFiles: '파일 선택',
  forgetFiles: (count) => `파일 ${count}개 빼기`,
  notMarked: '채점하지 않은 것',
  line: (line) => ` ${line}번째 줄`,
  refusals: {
    none: '제출 코드를 찾지 못했습니다.',
    damaged: '코드가 손상되었거나 잘렸습니다. 다시 받아 주세요.',
    newer: '더 새로운 Pathlight에서 만든 코드입니다. 업데이트한 뒤 다시 해 보세요.',
    foreign: '다른 숙제의 코드입니다.',
    repeated: '같은 답이 또 들어와 한 번만 채점했습니다.',
    replaced: '목록 뒤쪽에 같은 학번의 다른 답이 있어 그것을 채점했습니다.',
  },
  students: (count) => `${count}명`,
  student: '학생',
  total: '총점',
  outOf: '만점',
  marksHelp:
    '학생이 쓴 바로 앞 단계에서 올바르게 이어지는 단계마다 1점입니다. 학생을 누르면 처음 틀린 단계를 볼 수 있습니다.',
  saveCsv: 'CSV로 저장',
  common: '가장 흔한 실수',
  firstWrong: '처음 틀린 단계',
  allRight: '모든 단계가 맞았습니다.',
  allSteps: '전체 단계',
  wrote: (box, written, right) => `“${box}” 칸에 쓴 답은 ${written}, 맞는 답은 ${right}입니다.`,
  faults: {
    order: '순서가 틀림',
    missed: '거리 갱신을 빠뜨림',
    needless: '그대로여야 할 거리를 바꿈',
    number: '값이 틀림',
    predecessor: '직전 정점이 틀림',
    queue: '큐의 내용이 틀림',
    blank: '비워 둠',
    surplus: '탐색이 끝난 뒤에도 계속함',
  },
  messages: {
    'homework-damaged': '숙제 링크가 아니거나 중간에 잘렸습니다. 링크 전체를 다시 복사하세요.',
    'homework-newer': '더 새로운 Pathlight에서 낸 숙제입니다. 업데이트한 뒤 다시 여세요.',
  },
};
