import type { Language } from '../messages/index.ts';
import { particle } from '../messages/korean.ts';
import { grouped } from '../messages/table.ts';

const en = {
  help: (problems: string) => `Pathlight finds shortest paths, exactly.

Usage:
  pathlight solve [FILE] [options]   solve a graph
  pathlight judge PROBLEM [FILE]     print a judge problem's output

Without FILE, or with -, it reads standard input.

Options of solve:
  --algorithm A   auto (default), bfs, zero-one-bfs, dijkstra, bellman-ford, floyd-warshall
  --source S      where to start (default: the first vertex)
  --target T      print the path to T
  --undirected    let every edge lead both ways
  --format F      auto (default), edges, contest
  --json          print JSON

General options:
  --lang L        en or ko (default: from LANG)
  -h, --help      print this help
  -v, --version   print the version

Problems: ${problems}

Example:
  printf 'A B 4\\nA C 1\\nC B 2\\n' | pathlight solve --target B`,
  seeHelp: 'See pathlight --help.',
  noCommand: 'Give a command: solve or judge.',
  noProblem: 'Name the problem to solve.',
  unknownCommand: (word: string) => `There is no command “${word}”.`,
  unknownOption: (option: string) => `This command has no option ${option}.`,
  unknownLanguage: (word: string) => `There is no language “${word}”. Choose en or ko.`,
  needsValue: (option: string) => `${option} needs a value.`,
  takesNoValue: (option: string) => `${option} takes no value.`,
  extraArgument: (word: string) => `“${word}” is one argument too many.`,
  noFile: (file: string) => `There is no file “${file}”.`,
  isFolder: (file: string) => `“${file}” is a folder, not a file.`,
  unreadable: (file: string, cause: string) => `Cannot read “${file}” (${cause}).`,
  notUtf8: 'The input is not UTF-8 text. Save it as UTF-8 and try again.',
  failed: (cause: string) => `Could not finish (${cause}).`,

  graph: (vertices: number, edges: number, directed: boolean, format: string) =>
    `Graph: ${grouped(vertices)} ${vertices === 1 ? 'vertex' : 'vertices'}, ${grouped(edges)} ${edges === 1 ? 'edge' : 'edges'}, ${directed ? 'directed' : 'undirected'} (format: ${format})`,
  note: 'Note',
  algorithm: 'Algorithm',
  cycle: 'Negative cycle',
  path: 'Path',
  vertex: 'Vertex',
  distanceFrom: (source: string) => `Distance from ${source}`,
  distanceBetween: (source: string, target: string) => `Distance from ${source} to ${target}`,
  matrix: 'Distances from each row to each column:',
  unreachable: 'There is no path.',
  bottomless: 'There is no shortest path: a negative cycle lies on the way.',
};

export type Words = typeof en;

const ko: Words = {
  help: (problems) => `Pathlight는 최단 경로를 오차 없이 구합니다.

사용법:
  pathlight solve [FILE] [옵션]      그래프를 풉니다
  pathlight judge PROBLEM [FILE]     온라인 저지 문제의 정답을 출력합니다

FILE을 생략하거나 - 기호를 쓰면 표준 입력을 읽습니다.

solve의 옵션:
  --algorithm A   auto(기본값), bfs, zero-one-bfs, dijkstra, bellman-ford, floyd-warshall
  --source S      출발점(기본값: 첫 정점)
  --target T      T까지 가는 경로를 출력합니다
  --undirected    모든 간선을 양방향으로 봅니다
  --format F      auto(기본값), edges, contest
  --json          JSON으로 출력합니다

공통 옵션:
  --lang L        en 또는 ko(기본값: LANG을 따름)
  -h, --help      이 도움말을 출력합니다
  -v, --version   버전을 출력합니다

문제: ${problems}

예:
  printf 'A B 4\\nA C 1\\nC B 2\\n' | pathlight solve --target B`,
  seeHelp: '사용법은 pathlight --help 명령으로 볼 수 있습니다.',
  noCommand: 'solve 또는 judge 명령을 적어 주세요.',
  noProblem: '풀 문제의 이름을 적어 주세요.',
  unknownCommand: (word) => `“${word}” 명령은 없습니다.`,
  unknownOption: (option) => `이 명령에는 ${option} 옵션이 없습니다.`,
  unknownLanguage: (word) => `“${word}” 언어는 지원하지 않습니다. en, ko 중에서 고르세요.`,
  needsValue: (option) => `${option} 옵션에는 값이 필요합니다.`,
  takesNoValue: (option) => `${option} 옵션은 값을 받지 않습니다.`,
  extraArgument: (word) => `“${word}”${particle(word, '은/는')} 필요 없는 인자입니다.`,
  noFile: (file) => `“${file}” 파일이 없습니다.`,
  isFolder: (file) => `“${file}”${particle(file, '은/는')} 파일이 아니라 폴더입니다.`,
  unreadable: (file, cause) => `“${file}” 파일을 읽을 수 없습니다(${cause}).`,
  notUtf8: '입력이 UTF-8 텍스트가 아닙니다. UTF-8로 저장한 뒤 다시 실행하세요.',
  failed: (cause) => `실행을 마치지 못했습니다(${cause}).`,

  graph: (vertices, edges, directed, format) =>
    `그래프: 정점 ${grouped(vertices)}개, 간선 ${grouped(edges)}개, ${directed ? '방향' : '무방향'} 그래프 (형식: ${format})`,
  note: '참고',
  algorithm: '알고리즘',
  cycle: '음수 사이클',
  path: '경로',
  vertex: '정점',
  distanceFrom: (source) => `${source}에서의 거리`,
  distanceBetween: (source, target) => `${source}에서 ${target}까지의 거리`,
  matrix: '각 행의 정점에서 각 열의 정점까지의 거리:',
  unreachable: '경로가 없습니다.',
  bottomless: '가는 길에 음수 사이클이 있어 최단 경로가 없습니다.',
};

export const words: Record<Language, Words> = { en, ko };
