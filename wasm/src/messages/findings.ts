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
  const sentence = sentences[code](...values);
  return line > 0 ? words.atLine(line, sentence) : sentence;
}

export function progressText({ phase, done, planned }: Progress, language: Language): string {
  return findingWords[language].phases[phase](done, planned);
}

/** The sentences under a report's verdict. */
export function findingText(report: Report, language: Language): string[] {
  const words = findingWords[language];
  const { fault, tests, smallest, unfinished, skipped, exhaustive } = report;
  if (fault)
    return [faultText(fault, language), ...(tests > 0 ? [words.found(tests, smallest)] : [])];
  const passed = (exhaustive ? words.exhaustive : words.passed)(tests);
  return [
    passed,
    skipped > 0 && words.skipped(skipped),
    unfinished > 0 && words.unfinished(unfinished),
  ].filter((sentence) => sentence !== false);
}
