const en = {
  lessons: 'Lessons',
  teach: 'Teach',
  predict: 'Predict the next step',
  present: 'Present',
  worksheet: 'Print a worksheet',
  endPresentation: 'End presentation',
  update: 'A new version of Pathlight is ready. Your work is kept.',
  reload: 'Update',
  otherTabs: 'Close the other Pathlight tabs, and press Update again.',
  sheet: {
    title: 'Worksheet',
    key: 'Answer key',
    print: 'Print',
    same: 'This input for everyone',
    different: 'A different one for each student',
    students: 'Students',
    firstSeed: 'First seed',
    name: 'Name',
    seed: (seed: number): string => `No. ${seed}`,
    edges: 'Edges, in the order in which they are tried',
    start: 'start',
    taken: 'taken out',
    pass: 'pass',
    pivot: (name: string): string => `After pivot ${name}`,
    direct: 'Direct edges',
    distance: 'distance',
    tasks: {
      queue: (source: string): string =>
        `Start at ${source}. In each row, write the vertex that is taken out, and every distance after its edges have been tried.`,
      heap: 'Where distances tie, take the vertex whose column comes first. Leave out stale entries.',
      passes: (source: string): string =>
        `Start at ${source}. In each row, write every distance after one more pass over the edges.`,
      matrix: 'Fill in the matrix of direct edges, and then the matrix after each pivot.',
      board: (rows: number): string =>
        `Write the first ${rows} cells that are taken out, as (row, column), each with its distance.`,
      grid: 'Neighbours are tried up, left, right, down. In a heap, ties go to the topmost cell, then the leftmost.',
      elephant: 'Moves are tried clockwise, starting with the one that goes 3 up and 2 left.',
      shark:
        'Write each meal: its cell as (row, column), the size of the fish, the length of the swim, the clock, and the size of the shark after it.',
    },
    righted:
      'The run on show makes a mistake on purpose. This sheet and its key are of the right run.',
    tooLarge:
      'This run does not fit a sheet. A worksheet takes up to 14 vertices (7 for Floyd-Warshall), a board of up to 400 cells, and any algorithm on a graph but A*.',
  },
};

const ko: typeof en = {
  lessons: '강의',
  teach: '수업',
  predict: '다음 단계 예측하기',
  present: '발표 화면',
  worksheet: '학습지 인쇄',
  endPresentation: '발표 끝내기',
  update: '새 버전의 Pathlight가 준비되었습니다. 작업은 그대로 유지됩니다.',
  reload: '업데이트',
  otherTabs: '다른 Pathlight 탭을 닫고 업데이트를 다시 누르세요.',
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
      grid: '이웃은 상, 좌, 우, 하 순서로 살펴봅니다. 힙에서 값이 같으면 위쪽, 그다음 왼쪽 칸을 먼저 꺼냅니다.',
      elephant: '위로 3칸, 왼쪽으로 2칸 가는 수부터 시계 방향으로 살펴봅니다.',
      shark:
        '먹을 때마다 칸(행, 열), 물고기 크기, 헤엄친 거리, 누적 시간, 먹은 뒤 상어의 크기를 적으세요.',
    },
    righted:
      '화면의 실행에는 일부러 넣은 실수가 있습니다. 이 학습지와 정답지는 올바른 실행으로 만들었습니다.',
    tooLarge:
      '이 실행은 한 장에 들어가지 않습니다. 학습지는 정점 14개(플로이드-워셜은 7개), 400칸 이하의 판까지 만들 수 있고, 그래프의 A*는 지원하지 않습니다.',
  },
};

export const teachText = { en, ko };
