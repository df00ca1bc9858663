import { withParticle } from '../../../wasm/src/web.ts';

/** A `distance` is empty where the program keeps none. */
const en = {
  start: (line: number, at: string, distance: string): string =>
    `${line ? `Line ${line} puts the start ${at} into the queue` : `The queue begins with ${at}`}${distance && `, at distance ${distance}`}.`,
  put: (line: number, at: string, distance: string, from: string): string =>
    `Line ${line} goes from ${from} to ${at}, and puts it into the queue${distance && ` at distance ${distance}`}.`,
  write: (line: number, at: string, distance: string, table: string): string =>
    `Line ${line} sets ${table} to ${distance} for ${at}.`,
  take: (line: number, at: string, distance: string): string =>
    `Line ${line} takes ${at} from the queue${distance && `, at distance ${distance}`}.`,
  prints: (output: string): string =>
    output ? `The program prints ${output}.` : 'The program prints nothing.',
  cut: 'The recording ends here, before the program does.',
  name: 'Recorded program',
  queue: 'Queue',
  order: 'next out first',
  code: 'Program',
  round: 'take',
  legend: { queued: 'in the queue', current: 'current', settled: 'taken' },
};

const ko: typeof en = {
  start: (line, at, distance) =>
    `${line ? `${line}번째 줄: ` : ''}시작점 ${withParticle(at, '을/를')} 큐에 넣습니다${distance && `(거리 ${distance})`}.`,
  put: (line, at, distance, from) =>
    `${line}번째 줄: ${from}에서 이어지는 ${withParticle(at, '을/를')} 큐에 넣습니다${distance && `(거리 ${distance})`}.`,
  write: (line, at, distance, table) =>
    `${line}번째 줄: ${table}의 ${at} 자리에 ${withParticle(distance, '을/를')} 적습니다.`,
  take: (line, at, distance) =>
    `${line}번째 줄: 큐에서 ${withParticle(at, '을/를')} 꺼냅니다${distance && `(거리 ${distance})`}.`,
  prints: (output) =>
    output ? `프로그램의 출력: ${output}` : '프로그램이 아무것도 출력하지 않습니다.',
  cut: '프로그램이 끝나기 전에 기록이 여기서 끊겼습니다.',
  name: '프로그램 실행 기록',
  queue: '큐',
  order: '꺼낼 순서대로',
  code: '프로그램',
  round: '꺼내기',
  legend: { queued: '큐에서 대기', current: '현재', settled: '꺼냄' },
};

export const ownText = { en, ko };
