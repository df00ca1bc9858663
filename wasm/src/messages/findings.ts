// What a check has to say. Kept apart from the other messages, which every embed carries.

import type { Progress, Report } from '../check/check.ts';
import type { Language } from './index.ts';
import { count, grouped, type Message } from './table.ts';

const en = {
  faults: {
    'output-differs': (place: string, right: string, wrong: string) =>
      `Value ${place} of the output is “${wrong}”, and should be “${right}”.`,
    'output-wrong': (right: string, wrong: string) =>
      `The output is “${wrong}”, and should be “${right}”.`,
    'output-length': (right: string, wrong: string) =>
      `The output has ${count(wrong, 'value')}, and should have ${grouped(right)}.`,
    'output-count': () => 'The count of vertices does not match the path that follows it.',
    'output-ends': (from: string, to: string) => `The path must lead from ${from} to ${to}.`,
    'output-no-edge': (from: string, to: string) =>
      `The output uses an edge ${from} → ${to}, and there is none.`,
    'output-cost': (wrong: string, right: string) =>
      `The printed path costs ${wrong}, not ${right}.`,
    'output-open-cycle': () => 'A cycle must end at the vertex where it starts.',
    'output-not-negative': (total: string) =>
      `The printed cycle adds up to ${total}, which is not negative.`,
    crashed: (error: string) => error,
    timeout: (seconds: string) => `The program was stopped after ${seconds} s.`,
    'endless-output': () => 'The program kept on printing, and was stopped.',
    'out-of-memory': () => 'The program kept on taking memory, and was stopped.',
    'not-compiled': (error: string) => error,
    'endless-recursion': () => 'The program kept on calling itself, and was stopped.',
    'our-limit': (cause: string): string =>
      `${cause === 'depth' ? 'The program recurses more deeply than this browser allows.' : cause === 'exception' ? 'C++ in the page cannot catch an exception.' : `C++ in the page lacks the ${cause.trim()}.`} That limit is ours, and pathlight check does not have it.`,
    overflowed: () => 'A signed integer overflows. Use a wider type, or a smaller infinity.',
    'bad-index': () => 'An index lies outside its array.',
    'bad-division': () => 'It divides by zero.',
    'empty-queue': () => 'It reads from an empty queue.',
  },
  notCompiled: 'The program does not compile',
  unjudged: 'It cannot be judged here',
  beyond: (tests: number) => `${count(String(tests), 'test')} went unjudged.`,
  /** What Check.java prints. It puts a value in for the braces. */
  java: {
    passed: '{} tests passed. That is no proof that the program is right.',
    doubtful: '{} tests were run. Some have several right answers, which the page will judge.',
    wrong: 'Wrong answer',
    crashed: 'The program crashed: {}',
    timeout: 'The program did not end in time.',
    'endless-output': 'The program kept on printing, and was stopped.',
    'out-of-memory': 'The program kept on taking memory, and was stopped.',
    'not-compiled': 'The program does not compile: {}',
    line: 'At line {}',
    noFile: 'There is no file {}. Run: java Check.java Main.java',
    link: 'Open this link to watch your program:',
  },
  atLine: (line: number, sentence: string) => `Line ${line}: ${sentence}`,
  verdicts: {
    passed: 'No failing input found',
    wrong: 'Wrong answer',
    crashed: 'The program crashed',
    timeout: 'The program did not end',
  },
  passed: (tests: number) =>
    `${count(String(tests), 'test')} passed. That is no proof that the program is right.`,
  exhaustive: (tests: number) =>
    `All ${grouped(tests)} legal inputs passed. That proves nothing about other boards, or about the judge's time limit.`,
  unfinished: (tests: number) =>
    `${count(String(tests), 'test')} at the largest sizes did not finish in time, so the program may be too slow.`,
  skipped: (tests: number) => `There was no time for ${count(String(tests), 'small test')} more.`,
  found: (tests: number, smallest: boolean): string =>
    `Found at test ${grouped(tests)}${smallest ? ', and then shrunk as far as it would go.' : '. A smaller input may fail too.'}`,
  input: 'Input',
  expected: 'Expected',
  actual: 'Your output',
  consistent: 'Consistent with',
  phases: {
    small: (done: number, planned = 0) => `Test ${grouped(done)} of ${grouped(planned)}`,
    large: (done: number) => `Large test ${done + 1}`,
    shrinking: (done: number) => `Found one. Shrinking it: try ${grouped(done)}`,
  },
};

const ko: typeof en = {
  faults: {
    'output-differs': (place, right, wrong) =>
      `출력의 ${place}번째 값이 “${wrong}”인데, 정답은 “${right}”입니다.`,
    'output-wrong': (right, wrong) => `출력이 “${wrong}”인데, 정답은 “${right}”입니다.`,
    'output-length': (right, wrong) =>
      `값을 ${grouped(right)}개 출력해야 하는데 ${grouped(wrong)}개를 출력했습니다.`,
    'output-count': () => '출력한 정점 개수가 뒤따르는 경로와 맞지 않습니다.',
    'output-ends': (from, to) => `경로는 ${from}에서 시작해 ${to}에서 끝나야 합니다.`,
    'output-no-edge': (from, to) => `출력에 쓰인 간선(${from} → ${to})이 그래프에 없습니다.`,
    'output-cost': (wrong, right) =>
      `출력한 경로의 비용은 ${wrong}인데, 최소 비용은 ${right}입니다.`,
    'output-open-cycle': () => '사이클은 시작한 정점에서 끝나야 합니다.',
    'output-not-negative': (total) => `출력한 사이클의 합(${total})이 음수가 아닙니다.`,
    crashed: (error) => error,
    timeout: (seconds) => `${seconds}초가 지나도 끝나지 않아 멈췄습니다.`,
    'endless-output': () => '출력이 끝없이 이어져 멈췄습니다.',
    'out-of-memory': () => '메모리를 끝없이 써서 멈췄습니다.',
    'not-compiled': (error) => error,
    'endless-recursion': () => '재귀 호출이 끝없이 이어져 멈췄습니다.',
    'our-limit': (cause) =>
      `${cause === 'depth' ? '재귀가 이 브라우저가 허용하는 것보다 깊습니다.' : cause === 'exception' ? '이 페이지의 C++는 예외를 잡지 못합니다.' : `이 페이지의 C++에 없는 헤더를 씁니다${cause.replace('header', ':')}.`} 이 페이지의 한계일 뿐이며, pathlight check 명령에는 이런 제한이 없습니다.`,
    overflowed: () => '부호 있는 정수가 오버플로합니다. 더 큰 자료형이나 더 작은 무한대를 쓰세요.',
    'bad-index': () => '인덱스가 배열 범위를 벗어납니다.',
    'bad-division': () => '0으로 나눕니다.',
    'empty-queue': () => '비어 있는 큐에서 값을 읽습니다.',
  },
  notCompiled: '컴파일 오류',
  unjudged: '여기서는 판정할 수 없습니다',
  beyond: (tests) => `테스트 ${grouped(tests)}개는 판정하지 못했습니다.`,
  java: {
    passed: '테스트 {}개를 통과했습니다. 그렇다고 코드가 옳다고 증명된 것은 아닙니다.',
    doubtful: '테스트 {}개를 돌렸습니다. 정답이 여럿인 테스트는 페이지에서 판정합니다.',
    wrong: '틀린 답',
    crashed: '실행 중 오류: {}',
    timeout: '제한 시간 안에 끝나지 않았습니다.',
    'endless-output': '출력이 끝없이 이어져 멈췄습니다.',
    'out-of-memory': '메모리를 끝없이 써서 멈췄습니다.',
    'not-compiled': '컴파일 오류: {}',
    line: '위치: {}번째 줄',
    noFile: '{} 파일이 없습니다. 이렇게 실행하세요: java Check.java Main.java',
    link: '이 링크를 열면 내 프로그램이 움직이는 모습을 볼 수 있습니다:',
  },
  atLine: (line, sentence) => `${line}번째 줄: ${sentence}`,
  verdicts: {
    passed: '반례를 찾지 못했습니다',
    wrong: '틀린 답',
    crashed: '실행 중 오류',
    timeout: '끝나지 않는 실행',
  },
  passed: (tests) =>
    `테스트 ${grouped(tests)}개를 통과했습니다. 그렇다고 코드가 옳다고 증명된 것은 아닙니다.`,
  exhaustive: (tests) =>
    `가능한 입력 ${grouped(tests)}개를 모두 통과했습니다. 다른 판이나 채점 시간 제한까지 증명된 것은 아닙니다.`,
  unfinished: (tests) =>
    `최대 크기 테스트 ${tests}개는 시간 안에 끝내지 못했습니다. 시간 초과가 날 수 있습니다.`,
  skipped: (tests) => `시간이 모자라 작은 테스트 ${grouped(tests)}개는 돌리지 못했습니다.`,
  found: (tests, smallest) =>
    `${grouped(tests)}번째 테스트에서 ${smallest ? '찾아, 더 줄일 수 없을 때까지 줄였습니다.' : '찾았습니다. 더 작은 반례가 있을 수도 있습니다.'}`,
  input: '입력',
  expected: '정답',
  actual: '내 출력',
  consistent: '출력이 일치하는 실수',
  phases: {
    small: (done, planned = 0) => `테스트 ${grouped(done)} / ${grouped(planned)}`,
    large: (done) => `큰 테스트 ${done + 1}`,
    shrinking: (done) => `반례를 찾아 줄이는 중: ${grouped(done)}번째 시도`,
  },
};

export const findingWords = { en, ko };

export function faultText({ code, line, values }: Message, language: Language): string {
  const words = findingWords[language];
  const sentences: Record<string, (...values: string[]) => string> = words.faults;
  const sentence = Object.hasOwn(sentences, code) ? sentences[code](...values) : '';
  return line > 0 ? words.atLine(line, sentence) : sentence;
}

export function progressText({ phase, done, planned }: Progress, language: Language): string {
  return findingWords[language].phases[phase](done, planned);
}

export function verdictText({ verdict, fault, tests, beyond }: Report, language: Language): string {
  const words = findingWords[language];
  if (!fault && beyond > tests / 2) return words.unjudged;
  return fault?.code === 'not-compiled' ? words.notCompiled : words.verdicts[verdict];
}

/** The sentences under a report's verdict. */
export function findingText(report: Report, language: Language): string[] {
  const words = findingWords[language];
  const { fault, warning, tests, smallest, unfinished, skipped, beyond, limit, exhaustive } =
    report;
  const sentences = fault
    ? [faultText(fault, language), tests > 0 && words.found(tests, smallest)]
    : [
        tests > beyond && (exhaustive ? words.exhaustive : words.passed)(tests - beyond),
        skipped > 0 && words.skipped(skipped),
        unfinished > 0 && words.unfinished(unfinished),
        tests > 0 && beyond > 0 && words.beyond(beyond),
        limit !== null && faultText(limit, language),
      ];
  return [
    ...sentences,
    warning !== null && warning.code !== fault?.code && faultText(warning, language),
  ].filter((sentence) => sentence !== false);
}
