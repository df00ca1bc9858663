import { FORMATS } from '../import/formats.ts';
import type { Code, terms as englishTerms } from './en.ts';
import { formatSentences } from './ko-formats.ts';
import { type ParticlePair, quote, withParticle } from './korean.ts';
import { sharedWord } from './problem-words.ts';
import { grouped, lookUp, type MessageTable } from './table.ts';

const algorithms = {
  bfs: 'BFS',
  'zero-one-bfs': '0-1 BFS',
  dijkstra: '다익스트라',
  'bellman-ford': '벨만-포드',
  'floyd-warshall': '플로이드-워셜',
  'a-star': 'A*',
  'dijkstra-decrease-key': '키 감소 다익스트라',
  spfa: 'SPFA',
  dag: 'DAG 최단 경로',
  johnson: '존슨',
  bidirectional: '양방향 다익스트라',
  dfs: 'DFS',
};

export const terms: typeof englishTerms = {
  'vertex-count': '정점 수',
  'edge-count': '간선 수',
  vertex: '정점 번호',
  row: '행 번호',
  column: '열 번호',
  weight: '가중치',
  'query-count': '질의 수',
  'case-count': '테스트 케이스 수',
  'row-count': '행 수',
  'column-count': '열 수',
  'board-side': '판 한 변의 길이',
  'grid-row': '격자의 행',
  'grid-cell': '격자 칸의 값',
  seed: '시드',
  blocks: '블록 수',
};

const name = (algorithm: string, pair: ParticlePair): string =>
  withParticle(lookUp(algorithms, algorithm), pair);
const term = (key: string, pair: ParticlePair): string =>
  withParticle(sharedWord('terms', key, 'ko') ?? lookUp(terms, key), pair);

const sentences: MessageTable<Code>['sentences'] = {
  ...formatSentences,

  // Any input
  'not-text': () => '입력은 문자열이어야 합니다.',
  'text-too-long': (bytes) => `입력이 최대 크기인 ${Number(bytes) / 1e6} MB를 넘습니다.`,
  'cut-short': (what) => `${term(what, '이/가')} 나와야 하는데 입력이 끝났습니다.`,
  'line-cut-short': (what) => `${term(what, '이/가')} 나와야 하는데 줄이 끝났습니다.`,
  'not-utf8': () =>
    '입력이 UTF-8 텍스트가 아닙니다. 한국어 Excel에서 저장한 CSV라면 --encoding euc-kr처럼 인코딩을 지정하거나, UTF-8로 다시 저장하세요.',
  'wrong-encoding': (encoding) =>
    `입력이 ${encoding} 텍스트가 아닙니다. 다른 인코딩을 골라 보세요.`,
  'unknown-encoding': (label) =>
    `“${label}” 인코딩은 없습니다. euc-kr, utf-16le, windows-1252 같은 이름을 적으세요.`,
  'bad-gzip': () => 'gzip 파일이 손상되었거나 중간에 잘렸습니다.',
  'bad-option': (option, value, choices) =>
    `${quote(value, '은/는')} ${option}에 쓸 수 없는 값입니다.${choices ? ` ${choices} 중에서 고르세요.` : ''}`,
  'extra-input': (word) => `입력이 끝나야 할 자리에 ${quote(word, '이/가')} 더 있습니다.`,
  'not-an-integer': (what, word) =>
    `${term(what, '은/는')} 정수여야 하는데 ${quote(word, '이/가')} 적혀 있습니다.`,
  'out-of-range': (what, word, low, high) =>
    `${term(what, '은/는')} ${grouped(low)} 이상 ${grouped(high)} 이하여야 하는데 ${word}입니다.`,

  // Graphs
  'unknown-format': (format) =>
    `“${format}” 형식은 없습니다. auto, ${FORMATS.join(', ')} 중에서 고르세요.`,
  'open-quote': () => '큰따옴표가 닫히지 않았습니다.',
  'field-count': (fields) =>
    `간선은 정점 두 개와 가중치(생략 가능)로 적는데, 이 줄에는 값이 ${grouped(fields)}개 있습니다.${Number(fields) > 3 ? ' 이름에 공백이 있으면 값을 쉼표로 나누거나 이름을 큰따옴표로 묶으세요. 열이 더 많은 표라면 맨 위에 열 이름(출발, 도착, 거리)을 적거나 쓸 열(명령줄에서는 --from, --to, --weight)을 지정하세요.' : ''}`,
  'empty-label': () => '정점 이름이 비어 있습니다.',
  'bad-weight': (word) => `가중치 ${quote(word, '은/는')} 숫자가 아닙니다.`,
  'weight-too-large': (heaviest, vertices) =>
    `가중치가 너무 커서 정확히 더할 수 없습니다. 정점이 ${grouped(vertices)}개이면 가중치는 ±${grouped(heaviest)} 이내여야 합니다.`,
  'too-many-vertices': (limit) => `정점이 최대 개수인 ${grouped(limit)}개를 넘습니다.`,
  'too-many-edges': (limit) => `간선이 최대 개수인 ${grouped(limit)}개를 넘습니다.`,
  'contest-header': () => '대회 형식의 입력은 정점 수와 간선 수로 시작해야 합니다.',
  'extra-edges': (declared) =>
    `첫 줄에 적힌 간선 수는 ${grouped(declared)}개인데 간선이 더 있습니다.`,
  'missing-edges': (declared, found) =>
    `첫 줄에 적힌 간선 수는 ${grouped(declared)}개인데 ${grouped(found)}개만 나오고 입력이 끝났습니다.`,
  'vertex-out-of-range': (vertex, first, last) =>
    `${vertex}번 정점은 없습니다. 첫 줄에 따르면 정점은 ${first}번부터 ${last}번까지입니다.`,
  rounded: (places) =>
    `자릿수가 너무 많아 정확히 더할 수 없으므로 가중치를 반올림해 소수점 아래 ${places}자리까지만 남겼습니다.`,

  // Solving
  'empty-graph': () => '그래프에 정점이 없습니다.',
  'unknown-vertex': (label) => `그래프에 “${label}” 정점이 없습니다.`,
  'unknown-algorithm': (word) =>
    `“${word}” 알고리즘은 없습니다. auto, ${Object.keys(algorithms).join(', ')} 중에서 고르세요.`,
  'unknown-random-kind': (word, known) =>
    `“${word}” 종류의 무작위 입력은 없습니다. ${known} 중에서 고르세요.`,
  'bad-random-size': (least, most) => `크기는 ${least} 이상 ${most} 이하의 정수여야 합니다.`,
  'bad-seed': (most) => `시드는 0 이상 ${most} 이하의 정수여야 합니다.`,
  'other-source': (source, asked) =>
    `이 결과에는 “${source}”에서 출발하는 경로만 있습니다. “${asked}”에서 다시 풀거나 플로이드-워셜을 사용하세요.`,
  'too-big-for-all-pairs': (vertices, limit) =>
    `플로이드-워셜은 정점을 ${grouped(limit)}개까지 다루는데 이 그래프에는 ${grouped(vertices)}개가 있습니다. 출발점을 하나 정해 다른 알고리즘으로 푸세요.`,
  'needs-equal': (edge, weight, fits, asked) =>
    `${name(asked, '은/는')} 가중치가 모두 같아야 하는데, 간선 ${edge}의 가중치는 첫 간선과 달리 ${weight}입니다. ${name(fits, '을/를')} 사용하세요.`,
  'needs-zero-or-one': (edge, weight, fits, asked) =>
    `${name(asked, '은/는')} 가중치가 0 또는 1이어야 하는데, 간선 ${edge}의 가중치는 ${weight}입니다. ${name(fits, '을/를')} 사용하세요.`,
  'needs-no-negative': (edge, weight, fits, asked) =>
    `${name(asked, '은/는')} 음수 가중치를 다룰 수 없는데, 간선 ${edge}의 가중치는 ${weight}입니다. ${name(fits, '을/를')} 사용하세요.`,
  'needs-coordinates': (fits) =>
    `A*에는 정점의 추정치나 좌표가 필요한데 이 그래프에는 없습니다. ${name(fits, '을/를')} 사용하세요.`,
  'needs-one-source': () =>
    '플로이드-워셜은 한 출발점에서 퍼져 나가지 않습니다. 다른 알고리즘을 쓰세요.',
  'needs-other-mistake': (mistake) => `“${mistake}” 실수는 이 입력에 적용할 수 없습니다.`,
  'needs-no-cycle': (cycle, _edges, fits) =>
    `사이클(${cycle})이 있어 위상 정렬을 할 수 없습니다. ${name(fits, '을/를')} 사용하세요.`,
  'needs-drawing': (asked) =>
    `${name(asked, '은/는')} 그림으로 그릴 수 있을 만큼 작은 그래프에서만 보여 줍니다.`,
  'not-shortest': () => 'DFS는 최단 경로를 구하지 않습니다. 방문 순서와 시각을 알려 줍니다.',
  'bad-estimate': (label, value) =>
    `“${label}”의 추정치가 “${value}”입니다. 0 이상의 수를 17자리 이내로 적어 주세요.`,
  'estimates-too-fine': () => '가중치가 커서 추정치의 소수 자리를 다 담을 수 없습니다.',
  'needs-target': (fits, asked = 'a-star') =>
    `${lookUp(algorithms, asked)}에는 도착점이 필요합니다. 도착점을 정하거나 ${name(fits, '을/를')} 사용하세요.`,
  'needs-equal-moves': (fits) =>
    `BFS는 이동 비용이 모두 같아야 하는데 여기서는 서로 다릅니다. ${name(fits, '을/를')} 사용하세요.`,
  'needs-zero-or-one-moves': (fits) =>
    `0-1 BFS는 이동 비용이 0 또는 1이어야 하는데 그렇지 않은 이동이 있습니다. ${name(fits, '을/를')} 사용하세요.`,
  'needs-graph': (fits, asked) =>
    `${name(asked, '은/는')} 격자에서 쓸 수 없습니다. ${name(fits, '을/를')} 사용하세요.`,
  'other-target': (asked) =>
    `이 탐색은 도착점까지의 경로만 구합니다. ${quote(asked, '을/를')} 도착점으로 정해 다시 푸세요.`,
  'auto-equal': () => '가중치가 모두 같으므로 BFS로 충분합니다.',
  'auto-zero-or-one': () => '가중치가 모두 0 또는 1이므로 0-1 BFS로 충분합니다.',
  'auto-no-negative': () => '가중치가 서로 다르고 음수는 없으므로 다익스트라가 알맞습니다.',
  'auto-negative': (edge, weight) =>
    `간선 ${edge}의 가중치가 음수(${weight})이므로 벨만-포드가 필요합니다.`,

  // Problems
  'unknown-problem': (word, known) => `“${word}” 문제는 없습니다. ${known} 중에서 고르세요.`,
  'no-route': (from, to) =>
    `이 문제는 ${from}번에서 ${to}번으로 가는 경로가 있다고 보장하는데, 입력에는 그런 경로가 없습니다.`,
  'closed-corner': () => '왼쪽 위 칸과 오른쪽 아래 칸은 모두 지나갈 수 있어야 합니다.',
  'not-binary': (row) => `행에는 0과 1만 쓸 수 있는데 ${quote(row, '이/가')} 적혀 있습니다.`,
  'bad-letter': (row, letters) =>
    `행에는 ${[...letters].join(' ')} 중의 문자만 쓸 수 있는데 ${quote(row, '이/가')} 적혀 있습니다.`,
  'declared-row': (found, wanted) =>
    `첫 줄에 따르면 한 행은 ${grouped(wanted)}칸인데 이 행은 ${grouped(found)}칸입니다. 가로와 세로의 순서를 확인하세요.`,
};

export const ko: MessageTable<Code> = {
  language: 'ko',
  algorithms,
  sentences,
  atLine: (line, sentence) => `${line}번째 줄: ${sentence}`,
};
