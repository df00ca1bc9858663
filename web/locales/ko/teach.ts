import type { en } from '../en/teach.ts';

export const ko: typeof en = {
  lessons: '강의',
  teach: '수업',
  predict: '다음 단계 예측하기',
  present: '발표 화면',
  worksheet: '학습지 인쇄',
  slides: '슬라이드…',
  endPresentation: '발표 끝내기',
  update: '새 버전의 Pathlight가 준비되었습니다. 작업은 그대로 유지됩니다.',
  reload: '업데이트',
  otherTabs: '다른 Pathlight 탭을 닫고 업데이트를 다시 누르세요.',
  deck: {
    title: '슬라이드',
    each: '슬라이드 한 장에',
    step: '한 단계',
    round: '한 라운드',
    place: (slide, all) => `${all}장 중 ${slide}번째`,
    thinned: (most, kept, all) =>
      `모두 ${all}장이지만 한 번에 ${most}장까지 만들 수 있어, 범위 전체에서 ${kept}장을 골랐습니다. 빠짐없이 만들려면 범위를 좁히세요.`,
    formats: {
      pptx: ['PPTX 저장', '고칠 수 있는 도형과 글, 발표자 노트 포함'],
      pdf: ['인쇄 또는 PDF 저장', '인쇄 창에서 ‘PDF로 저장’을 고르세요'],
      tikz: ['TikZ 저장', 'LaTeX Beamer 파일'],
    },
    tooDetailed:
      '지도이거나 도형이 너무 많은 그림은 TikZ로 만들 수 없습니다. PPTX나 PDF로 저장하세요.',
  },
  sheet: {
    title: '학습지',
    key: '정답지',
    print: '인쇄',
    same: '모두 지금 입력으로',
    different: '학생마다 다르게',
    students: '학생 수',
    firstSeed: '첫 시드',
    name: '이름',
    seed: (seed) => `${seed}번`,
    edges: '간선(살펴보는 순서대로)',
    start: '처음',
    taken: '꺼낸 것',
    pass: '회차',
    pivot: (name) => `${name} 경유 후`,
    direct: '직접 가는 간선',
    distance: '거리',
    tasks: {
      queue: (source) =>
        `${source}에서 출발합니다. 행마다 꺼낸 정점과, 그 정점의 간선을 살펴본 뒤의 모든 거리를 적으세요.`,
      heap: '거리가 같으면 표에서 앞 열의 정점을 먼저 꺼냅니다. 건너뛰는 항목은 적지 않습니다.',
      passes: (source) =>
        `${source}에서 출발합니다. 행마다 모든 간선을 한 번씩 더 살펴본 뒤의 거리를 적으세요.`,
      matrix:
        '간선으로 바로 가는 거리의 행렬을 채운 다음, 경유 정점을 하나씩 허용한 뒤의 행렬을 채우세요.',
      board: (rows) => `처음 꺼내는 ${rows}개 칸을 (행, 열)로 적고, 각각의 거리도 적으세요.`,
    },
    righted:
      '화면의 실행에는 일부러 넣은 실수가 있습니다. 이 학습지와 정답지는 올바른 실행으로 만들었습니다.',
    tooLarge:
      '이 실행은 한 장에 들어가지 않습니다. 학습지는 정점 14개(플로이드-워셜은 7개), 400칸 이하의 판까지 만들 수 있고, 그래프의 A*는 지원하지 않습니다.',
  },
};
