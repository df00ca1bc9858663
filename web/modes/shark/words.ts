import { particle } from '../../../wasm/src/web.ts';

const seconds = (count: number): string => `${count} ${count === 1 ? 'second' : 'seconds'}`;

const en = {
  start: (at: string, size: number): string =>
    `The shark, of size ${size}, searches from ${at} for the nearest fish smaller than itself.`,
  pop: (at: string, distance: number): string =>
    `Take ${at} from the queue, at distance ${distance}.`,
  popLayer: (at: string, distance: number): string =>
    `Take ${at} from the queue. A fish was found at distance ${distance}, so the rest of this layer is only checked for a tie.`,
  popBeyond: (at: string, distance: number): string =>
    `${at} is at distance ${distance}, beyond the fish found at ${distance - 1}. The search stops.`,
  discover: (to: string, distance: number): string =>
    `${to} is new: distance ${distance} + 1 = ${distance + 1}. It joins the queue.`,
  discoverEqual: (to: string, distance: number, size: number): string =>
    `The fish on ${to} is size ${size}, like the shark, which can swim past: distance ${distance} + 1 = ${distance + 1}.`,
  seen: (to: string, known: number): string => `${to} was already reached, at distance ${known}.`,
  tooBig: (to: string, fish: number, size: number): string =>
    `The fish on ${to} is too big to pass: ${fish} > ${size}.`,
  candidate: (at: string, fish: number, size: number, distance: number): string =>
    `The fish on ${at} is edible (${fish} < ${size}): a candidate at distance ${distance}.`,
  chooseOnly: (at: string, distance: number): string =>
    `The fish on ${at} is the only edible one at distance ${distance}, so it is the next meal.`,
  chooseTop: (at: string, tied: number, distance: number, row: number): string =>
    `${tied} fish tie at distance ${distance}. The topmost wins: ${at}, in row ${row}.`,
  chooseLeft: (at: string, tied: number, distance: number, row: number): string =>
    `${tied} fish tie at distance ${distance}. Of those in the topmost row, ${row}, the leftmost wins: ${at}.`,
  eat: (at: string, fish: number): string =>
    `The shark swims to ${at} and eats the fish of size ${fish}.`,
  eatChosen: {
    'choose-only': (at: string, _tied: number, distance: number): string =>
      `The shark eats the fish on ${at}, the nearest edible one, at distance ${distance}.`,
    'choose-top': (at: string, tied: number, distance: number): string =>
      `${tied} fish tie at distance ${distance}. The shark eats the topmost, ${at}.`,
    'choose-left': (at: string, tied: number, distance: number): string =>
      `${tied} fish tie at distance ${distance}. The shark eats the topmost, then leftmost: ${at}.`,
  },
  clock: (before: number, distance: number): string =>
    `Clock: ${before} + ${distance} = ${seconds(before + distance)}.`,
  grow: (size: number): string =>
    `After ${size - 1} meals at size ${size - 1}, the shark grows to size ${size}.`,
  done: (meals: number, total: number): string =>
    `Nothing edible is within reach. The hunt ends after ${meals} ${meals === 1 ? 'meal' : 'meals'} and ${seconds(total)}.`,
  seconds,
  round: 'meal',
  input: 'Input: n, then n rows of the sea',
  edible: 'edible',
  passable: 'passable',
  tooBigKey: 'too big',
  candidateKey: 'candidate',
  reasons: { 'choose-only': 'nearest', 'choose-top': 'topmost', 'choose-left': 'leftmost' },
  meals: 'Meals',
  noMeals: 'The shark can reach nothing edible.',
  columns: ['meal', 'cell', 'fish', 'swim', 'clock', 'size'],
  goToMeal: (meal: number): string => `Go to meal ${meal}`,
  size: (size: number): string => `Size ${size}`,
  toGrow: (left: number): string => (left > 0 ? `${left} more to grow` : 'ready to grow'),
  side: 'Cells on a side',
  brushes: 'What to paint',
  water: 'Water',
  shark: 'Shark',
  fish: (size: number): string => `Fish of size ${size}`,
  distance: (distance: number): string => `distance ${distance}`,
  part: (side: number): string => `Near the shark, in a sea of ${side} × ${side}`,
  pointer: 'Paint fish, or drag the shark.',
  keyboard: 'Arrows move, five cells with Shift. 1 to 6 place a fish, 0 water, S the shark.',
};

const ko: typeof en = {
  start: (at, size) =>
    `크기 ${size}인 상어가 ${at}에서 자기보다 작은 물고기 중 가장 가까운 것을 찾습니다.`,
  pop: (at, distance) => `큐에서 ${at}${particle(at, '을/를')} 꺼냅니다. 거리는 ${distance}입니다.`,
  popLayer: (at, distance) =>
    `큐에서 ${at}${particle(at, '을/를')} 꺼냅니다. 거리 ${distance}에서 먹이를 찾았으므로 같은 거리에 먹이가 더 있는지만 확인합니다.`,
  popBeyond: (at, distance) =>
    `${at}의 거리는 ${distance}입니다. 거리 ${distance - 1}에서 찾은 먹이보다 멀어 탐색을 멈춥니다.`,
  discover: (to, distance) =>
    `${to}${particle(to, '은/는')} 처음 가는 칸이므로 큐에 넣습니다. 거리는 ${distance} + 1 = ${distance + 1}입니다.`,
  discoverEqual: (to, distance, size) =>
    `${to}의 물고기는 상어와 같은 크기 ${size}${particle(size, '으로/로')}, 지나갈 수 있습니다. 거리는 ${distance} + 1 = ${distance + 1}입니다.`,
  seen: (to, known) => `${to}에는 이미 거리 ${known}${particle(known, '으로/로')} 도달했습니다.`,
  tooBig: (to, fish, size) =>
    `${to}의 물고기는 상어보다 커서(${fish} > ${size}) 지나갈 수 없습니다.`,
  candidate: (at, fish, size, distance) =>
    `${at}의 물고기는 상어보다 작아(${fish} < ${size}) 먹을 수 있습니다. 거리 ${distance}의 후보입니다.`,
  chooseOnly: (at, distance) =>
    `거리 ${distance}에 있는 먹이는 ${at}의 물고기뿐이므로 이것을 고릅니다.`,
  chooseTop: (at, tied, distance, row) =>
    `거리 ${distance}에 후보가 ${tied}마리 있습니다. 가장 위쪽인 ${row}행의 ${at}${particle(at, '을/를')} 고릅니다.`,
  chooseLeft: (at, tied, distance, row) =>
    `거리 ${distance}에 후보가 ${tied}마리 있습니다. 가장 위쪽인 ${row}행에서 가장 왼쪽인 ${at}${particle(at, '을/를')} 고릅니다.`,
  eat: (at, fish) => `상어가 ${at}까지 헤엄쳐 크기 ${fish}인 물고기를 먹습니다.`,
  eatChosen: {
    'choose-only': (at, _tied, distance) =>
      `거리 ${distance}${particle(distance, '으로/로')} 가장 가까운 ${at}의 물고기를 먹습니다.`,
    'choose-top': (at, tied, distance) =>
      `거리 ${distance}의 후보 ${tied}마리 중 가장 위쪽인 ${at}${particle(at, '을/를')} 먹습니다.`,
    'choose-left': (at, tied, distance) =>
      `거리 ${distance}의 후보 ${tied}마리 중 가장 위쪽에서도 가장 왼쪽인 ${at}${particle(at, '을/를')} 먹습니다.`,
  },
  clock: (before, distance) => `시간은 ${before} + ${distance} = ${before + distance}초입니다.`,
  grow: (size) =>
    `자기 크기만큼 ${size - 1}마리를 먹어 상어의 크기가 ${size}${particle(size, '이/가')} 됩니다.`,
  done: (meals, total) =>
    `갈 수 있는 곳에 먹이가 없습니다. ${total}초 동안 ${meals}마리를 먹고 사냥을 마칩니다.`,
  seconds: (count) => `${count}초`,
  round: '먹이',
  input: '입력: n, 이어서 공간의 상태 n줄',
  edible: '먹을 수 있음',
  passable: '통과만 가능',
  tooBigKey: '너무 큼',
  candidateKey: '후보',
  reasons: { 'choose-only': '가장 가까움', 'choose-top': '가장 위쪽', 'choose-left': '가장 왼쪽' },
  meals: '먹은 순서',
  noMeals: '상어가 갈 수 있는 곳에 먹이가 없습니다.',
  columns: ['순서', '칸', '물고기', '거리', '시간', '크기'],
  goToMeal: (meal) => `먹이 ${meal} 보기`,
  size: (size) => `크기 ${size}`,
  toGrow: (left) => (left > 0 ? `${left}마리 더 먹으면 성장` : '곧 성장'),
  side: '한 변의 칸 수',
  brushes: '칠할 것',
  water: '빈칸',
  shark: '상어',
  fish: (size) => `크기 ${size} 물고기`,
  distance: (distance) => `거리 ${distance}`,
  part: (side) => `${side} × ${side} 바다 중 상어 주변`,
  pointer: '물고기를 칠하거나 상어를 끌어 보세요.',
  keyboard: '방향키로 이동합니다(Shift는 다섯 칸씩). 1~6은 물고기, 0은 빈칸, S는 상어를 놓습니다.',
};

export const sharkText = { en, ko };
