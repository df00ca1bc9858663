const en = {
  random: { graph: 'Random graph', elephant: 'Random board', shark: 'Random sea' },
  negativeCycle: 'Random, with a negative cycle',
  seed: 'Seed',
  size: { graph: 'Vertices', elephant: 'Blockers', shark: 'Side' },
  again: 'Roll again',
};

const ko: typeof en = {
  random: { graph: '무작위 그래프', elephant: '무작위 장기판', shark: '무작위 바다' },
  negativeCycle: '음수 사이클이 있는 무작위 그래프',
  seed: '시드',
  size: { graph: '정점 수', elephant: '기물 수', shark: '한 변' },
  again: '다시 뽑기',
};

export const randomText = { en, ko };
