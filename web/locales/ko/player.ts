import type { en } from '../en/player.ts';

export const ko: typeof en = {
  transport: '재생 제어',
  play: '재생',
  pause: '멈춤',
  first: '처음으로',
  back: '이전 단계',
  forward: '다음 단계',
  last: '끝으로',
  step: '단계',
  stepOf: (step, last) => `${last}단계 중 ${step}단계`,
  stride: '이동 단위',
  byEdge: '간선마다',
  byRound: (round) => `${round}마다`,
  speed: '속도',
  undo: '실행 취소',
  redo: '다시 실행',
  zoomIn: '확대',
  zoomOut: '축소',
  fit: '화면에 맞추기',
  picture: '실행 과정 그림',
  run: '실행',
  playground: '플레이그라운드에서 열기',
  loading: '엔진을 시작하는 중…',
  working: '계산 중…',
  cancel: '취소',
  retry: '다시 계산',
  old: '바꾸기 전의 결과',
  dismiss: '닫기',
  coarse: (step) => `실행이 길어서 ${step}단계부터는 라운드 단위로만 보여 줍니다.`,
  cut: '실행이 너무 길어 끝까지 보여 줄 수 없습니다. 답은 끝까지 실행해서 구한 값입니다.',
  messages: {
    'worker-blocked': () =>
      "이 페이지의 보안 정책이 엔진을 막고 있습니다. iframe으로 넣거나 worker-src blob: 및 script-src 'wasm-unsafe-eval'을 허용해 주세요.",
    'engine-crashed': () =>
      '엔진이 멈췄습니다. 메모리가 부족했을 가능성이 큽니다. 입력은 그대로 남아 있습니다.',
    'part-missing': () =>
      'Pathlight의 일부를 불러오지 못했습니다. 연결을 확인하거나 페이지를 새로 고치세요.',
    'two-readings': () =>
      '두 가지로 읽을 수 있고, 어느 쪽인지에 따라 거리가 달라집니다. 텍스트 탭에서 하나를 고르세요.',
    unexpected: () => 'Pathlight 내부에서 문제가 생겼습니다. 입력은 그대로 남아 있습니다.',
    cancelled: () => '실행을 취소했습니다. 입력은 그대로 남아 있습니다.',
    'document-damaged': () => '링크나 파일이 손상되었거나 중간에 잘려서 열지 않았습니다.',
    'document-too-large': () =>
      '링크에 담긴 내용이 5 MB를 넘어서 열지 않았습니다. 파일로 받아 보세요.',
    'document-newer': () =>
      '더 새로운 Pathlight에서 만든 링크나 파일입니다. 페이지를 새로 고친 뒤 다시 열어 보세요.',
    'bad-notes': () =>
      'notes를 읽지 못했습니다. [{"at": "B", "text": "…", "steps": "4-6"}] 같은 JSON으로 적어 주세요.',
    'needs-fewer-vertices': (vertices, limit) =>
      `플로이드-워셜은 정점 ${limit}개까지만 재생할 수 있는데 이 그래프는 ${vertices}개입니다. 더 큰 그래프는 pathlight 명령으로 풀 수 있습니다.`,
    'source-missing': (label) => `“${label}” 정점이 없어 첫 번째 정점에서 출발합니다.`,
    'target-missing': (label) => `“${label}” 정점이 없어 도착점 없이 실행합니다.`,
  },
  insteadOf: (algorithm) => `지금은 ${algorithm} 실행을 대신 보여 줍니다.`,
};
