import type { en } from '../en/check.ts';

export const ko: typeof en = {
  tab: '반례 찾기',
  code: 'Python 코드',
  output: '출력만 비교',
  pasteCode: '이 문제를 푼 Python 코드를 제출할 때처럼 붙여 넣으세요.',
  pasteOutput: '내 프로그램이 출력한 내용을 붙여 넣으세요.',
  outputHelp: '텍스트 탭의 입력에 대한 출력입니다. 언어는 상관없습니다.',
  privacy: '코드는 이 브라우저에서만 실행·보관되며 링크에 담기지 않습니다.',
  changed: '바꾸기 전의 내용에 대한 판정입니다. 다시 검사하세요.',
  unchecked: '통과한 뒤에 내용이 바뀌었습니다. 다시 검사하세요.',
  check: '검사',
  stop: '중지',
  downloading: 'Python 내려받는 중(13 MB)…',
  starting: 'Python 시작하는 중…',
  noPython:
    'Python을 시작하지 못했습니다. 인터넷 연결을 확인하세요. 파일로 연 페이지에서는 불러올 수 없습니다.',
  otherLanguages: '다른 언어는 명령으로 검사합니다:',
  rightOutput: '이 입력에 대해서는 맞는 출력입니다.',
  unknown:
    '알려진 실수 중에는 이 출력과 일치하는 것이 없습니다. 올바른 실행을 한 단계씩 보며 내 코드와 비교해 보세요.',
  copyInput: '입력 복사',
  show: '그림으로 보기',
  playBeside: '올바른 실행과 나란히 보기',
  mistakes: '흔한 실수',
  catalogue: '흔한 실수와, 그 실수가 드러나는 가장 작은 입력입니다.',
  right: '올바른 실행',
  jump: '갈라지는 단계로 이동',
  agree: '이 입력에서는 두 실행이 같은 단계를 밟습니다.',
};
