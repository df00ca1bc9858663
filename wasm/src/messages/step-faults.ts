// The sentences for a program's first wrong step. Each follows the number of its line.

import { faultText } from './findings.ts';
import type { Language } from './index.ts';
import { quote, withParticle } from './korean.ts';
import { sharedWord } from './problem-words.ts';
import { count, type Message } from './table.ts';

type Sentences = Record<string, (...values: string[]) => string>;

const steps = (cost: string, unit: string): string =>
  unit ? count(cost, 'step') : `distance ${cost}`;

const en: Sentences = {
  'out-of-order': (taken, cost, passed, least, unit) =>
    `takes ${taken} at ${steps(cost, unit)} while ${passed} still waits at ${least}.`,
  'wrong-end': (taken, cost, passed, least, unit) =>
    `puts at the wrong end, so ${taken} comes out at ${steps(cost, unit)} while ${passed} still waits at ${least}.`,
  'out-of-turn': (taken, due) => `takes ${taken} when it is the turn of ${due}.`,
  'put-out-of-turn': (put, due) => `puts ${put} in before ${due}, whose turn comes first.`,
  'forbidden-move': (to, from, why) =>
    `moves from ${from} to ${to}, which the rules forbid. ${why}`,
  'missed-move': (to, from, cost) =>
    `never makes the move from ${from} to ${to}, which is legal${cost ? ` and would get there at distance ${cost}` : ''}.`,
  'distance-stays': (to, from, cost, kept) =>
    `reaches ${to} at distance ${kept} and never lowers it, though the move from ${from} would make it ${cost}.`,
  'wrong-distance': (at, own, right) =>
    `gives ${at} the distance ${own}, and that stays. By the way that it came, it should be ${right}.`,
  'stops-early': (at, cost) =>
    `takes nothing more, though ${at} still waits at distance ${cost} and leads to the goal sooner.`,
  'wrong-start': (at, due) => `starts from ${at}, and should start from ${due}.`,
  'stray-start': (at) => `starts from ${at}, which belongs to no region.`,
  'missed-start': (at) => `never starts from ${at}, and should.`,
  repeats: (at) => `puts ${at} in again, though it is no nearer than before.`,
  'extra-output': () =>
    'prints something before the right answer, and a judge would count that too. Print notes to standard error.',
  'wrong-output': (output, expected) =>
    `gives “${output}”, and should give “${expected}”. The search before it breaks no rule.`,
};

const ko: Sentences = {
  'out-of-order': (taken, cost, passed, least) =>
    `거리가 ${least}인 ${withParticle(passed, '이/가')} 아직 기다리는데, 거리가 ${cost}인 ${withParticle(taken, '을/를')} 먼저 꺼냅니다.`,
  'wrong-end': (taken, cost, passed, least) =>
    `반대쪽 끝에 넣는 바람에, 거리가 ${least}인 ${passed}보다 거리가 ${cost}인 ${withParticle(taken, '이/가')} 먼저 나옵니다.`,
  'out-of-turn': (taken, due) => `${due} 차례인데 ${withParticle(taken, '을/를')} 꺼냅니다.`,
  'put-out-of-turn': (put, due) =>
    `차례가 앞서는 ${due}보다 ${withParticle(put, '을/를')} 먼저 넣습니다.`,
  'forbidden-move': (to, from, why) => `규칙에 어긋나는 이동(${from} → ${to})을 합니다. ${why}`,
  'missed-move': (to, from, cost) =>
    `할 수 있는 이동(${from} → ${to})을 끝내 하지 않습니다.${cost ? ` 이 이동이면 거리 ${cost}에 닿습니다.` : ''}`,
  'distance-stays': (to, from, cost, kept) =>
    `${to}에 거리 ${withParticle(kept, '으로/로')} 닿은 뒤 고치지 않습니다. ${from}에서 가면 ${cost}입니다.`,
  'wrong-distance': (at, own, right) =>
    `${at}의 거리를 ${withParticle(own, '으로/로')} 적고 끝까지 고치지 않습니다. 지나온 길대로라면 ${right}입니다.`,
  'stops-early': (at, cost) =>
    `목표에 더 빨리 닿는 ${withParticle(at, '이/가')} 거리 ${cost}에서 기다리는데 더 꺼내지 않고 끝냅니다.`,
  'wrong-start': (at, due) => `${due}에서 출발해야 하는데 ${at}에서 출발합니다.`,
  'stray-start': (at) => `어느 영역에도 속하지 않는 ${at}에서 출발합니다.`,
  'missed-start': (at) => `${at}에서도 출발해야 하는데 빠뜨립니다.`,
  repeats: (at) => `더 가까워지지 않았는데도 ${withParticle(at, '을/를')} 다시 넣습니다.`,
  'extra-output': () =>
    '정답 앞에 다른 내용을 출력합니다. 채점기는 이것도 답으로 읽으니, 디버그 출력은 표준 오류로 보내세요.',
  'wrong-output': (output, expected) =>
    `${quote(output, '을/를')} 내놓는데, 정답은 “${expected}”입니다. 그 앞의 탐색은 규칙을 어기지 않았습니다.`,
};

const SENTENCES = { en, ko };

export function stepFaultText(fault: Message, language: Language): string {
  const { code, line } = fault;
  // A link may hold too few.
  const values = [...fault.values, '', '', '', '', ''];
  if (!Object.hasOwn(en, code)) return faultText({ code, line, values }, language);
  const [first, second, third, ...rest] = values;
  // A problem says in its own words why it refuses a move.
  const why = code === 'forbidden-move' ? sharedWord('messages', `why-${third}`, language) : third;
  const sentence = SENTENCES[language][code](first, second, why ?? '', ...rest).trim();
  return language === 'ko' ? `${line}번째 줄: ${sentence}` : `Line ${line} ${sentence}`;
}

export const watchWords = {
  en: {
    right: 'The output is right for this input.',
    foreign: 'This input is outside the judge’s form or limits, so a right program may fail on it.',
    notes: 'Also printed',
    taken: 'Taken from the queue',
    unshown: {
      'no-queue':
        'The program took nothing from a queue, deque or heap that can be watched, so there is no search to show.',
      'no-mapping':
        'What the program keeps in its queue could not be matched with places in the picture, so its search is not shown.',
      'too-large': 'This input is too large to watch.',
    },
  },
  ko: {
    right: '이 입력에서는 출력이 맞습니다.',
    foreign: '이 입력은 문제의 형식이나 제한을 벗어나므로, 맞는 코드도 틀릴 수 있습니다.',
    notes: '그 밖의 출력',
    taken: '큐에서 꺼낸 순서',
    unshown: {
      'no-queue': '추적할 수 있는 큐, 덱, 힙에서 꺼낸 값이 없어 보여 줄 탐색이 없습니다.',
      'no-mapping': '큐에 든 값을 그림의 위치와 맞추지 못해 탐색을 보여 주지 않습니다.',
      'too-large': '입력이 너무 커서 탐색을 보여 주지 않습니다.',
    },
  },
};
