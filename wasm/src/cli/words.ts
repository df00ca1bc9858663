import type { Language } from '../messages/index.ts';
import { particle } from '../messages/korean.ts';
import { grouped } from '../messages/table.ts';

const en = {
  help: (problems: string) => `Pathlight finds shortest paths, exactly.

Usage:
  pathlight solve [FILE] [options]   solve a graph
  pathlight judge PROBLEM [FILE]     print a judge problem's output
  pathlight check PROBLEM FILE       find the smallest input on which a program fails
  pathlight check PROBLEM -- COMMAND the same, for a program in any language
  pathlight check PROBLEM FOLDER     check every program below a folder, and print CSV
  pathlight trace PROBLEM FILE [INPUT]   watch a program search, and find its first wrong step
  pathlight convert FORMAT [FILE]    write a graph as edges, matrix, python, dot, mermaid or tikz

Without FILE, or with -, it reads standard input. A file may be gzipped.
A program's FILE is .py, .cpp, .java or .js, and runs with your own rights.
So does every program in a FOLDER: there is no sandbox, and each can read or delete your files.

Options of solve:
  --algorithm A   auto (default), bfs, zero-one-bfs, dijkstra, bellman-ford, floyd-warshall, a-star,
                  dijkstra-decrease-key, spfa, dag, johnson, bidirectional
  --source S      where to start (default: the input's source, or the first vertex)
  --target T      print the path to T
  --scenarios F   print the length of each scenario in a Moving AI .scen file
  --json          print JSON

The input is recognised by itself. To overrule a guess:
  --encoding E        such as euc-kr; the default is utf-8
  --format F          edges, contest, cases, matrix, neighbours, literal, dot, mermaid, graphml,
                      gexf, gml, pajek, tgf, triangle, dimacs, matrix-market, grid, city
  --undirected        let every edge lead both ways (--directed: one way)
  --separator S       comma, semicolon, tab, bar, space, any
  --skip N            lines of title at the top
  --header yes|no     whether the first row names the columns
  --from, --to, --weight C   a column or attribute, by name or number
  --first-number N    0 or 1
  --decimal D         point or comma
  --no-edge N         the number that means no edge in a matrix, or none
  --shape S           a list of lists is edges, matrix or neighbours
  --digits D          a grid of 0 and 1 is one-wall, zero-wall or costs
  --moves M           four, eight, king or knight
  --case N            which case of several, from 1
  --coordinates F     a DIMACS .co file, for a-star

Options of check (the last four also of trace):
  --seed N        which tests to make (default: 1)
  --count N       how many small tests to run (default: 600, or what fits in a minute)
  --time-limit S  CPU seconds for each test (default: the problem's limit, for C++ × 2 + 1,
                  Java × 2 + 2, Python × 5 + 5, and anything else × 3 + 2)
  --with-code     put the program's text into the link
  --site URL      the playground that the link opens (default: the installed copy)
  --json          print JSON

General options:
  --lang L        en or ko (default: from LANG)
  -h, --help      print this help
  -v, --version   print the version

Problems: ${problems}

Example:
  printf 'A B 4\\nA C 1\\nC B 2\\n' | pathlight solve --target B`,
  seeHelp: 'See pathlight --help.',
  noCommand: 'Give a command: solve, judge, check, trace or convert.',
  noProgram: 'Give your source file, or the command that runs your program, after --.',
  noPrograms: (folder: string) => `There is no .py, .cpp, .java or .js file below “${folder}”.`,
  noSource: 'Give your source file.',
  unknownTongue: (file: string) => `“${file}” is no .py, .cpp, .java or .js file.`,
  missingTool: (tool: string, tongue: string) =>
    `${tongue} needs “${tool}”${tool === 'java' ? ' from a JDK, 11 or later' : ''}, which was not found. Install it, or put it on the PATH.`,
  slowest: (seconds: number) => `The slowest took ${seconds} s of CPU time.`,
  cannotRun: (program: string, cause: string) => `Cannot run “${program}” (${cause}).`,
  badNumber: (option: string, most: number) => `--${option} takes a positive number up to ${most}.`,
  badSite: '--site takes an address such as https://example.org/pathlight/.',
  link: 'See it step by step',
  noExport: 'Name the format to write: edges, matrix, python, dot, mermaid or tikz.',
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
  pathlight check PROBLEM FILE       프로그램이 틀리는 가장 작은 입력을 찾습니다
  pathlight check PROBLEM -- COMMAND 어떤 언어의 프로그램이든 같은 방식으로 검사합니다
  pathlight check PROBLEM FOLDER     폴더 아래의 프로그램을 모두 검사하고 CSV로 출력합니다
  pathlight trace PROBLEM FILE [INPUT]   프로그램의 탐색을 기록하고 처음 틀린 단계를 찾습니다
  pathlight convert FORMAT [FILE]    그래프를 edges, matrix, python, dot, mermaid, tikz 형식으로 바꿉니다

FILE을 생략하거나 - 기호를 쓰면 표준 입력을 읽습니다. gzip으로 압축한 파일도 읽습니다.
프로그램 FILE은 .py, .cpp, .java, .js 중 하나이며, 사용자의 권한으로 실행됩니다.
FOLDER 안의 프로그램도 마찬가지입니다. 격리하지 않으므로 사용자의 파일을 읽거나 지울 수 있습니다.

solve의 옵션:
  --algorithm A   auto(기본값), bfs, zero-one-bfs, dijkstra, bellman-ford, floyd-warshall, a-star,
                  dijkstra-decrease-key, spfa, dag, johnson, bidirectional
  --source S      출발점(기본값: 입력에 적힌 출발점, 없으면 첫 정점)
  --target T      T까지 가는 경로를 출력합니다
  --scenarios F   Moving AI .scen 파일의 시나리오마다 경로 길이를 출력합니다
  --json          JSON으로 출력합니다

입력 형식은 자동으로 알아냅니다. 다르게 읽으려면:
  --encoding E        euc-kr 등. 기본값은 utf-8
  --format F          edges, contest, cases, matrix, neighbours, literal, dot, mermaid, graphml,
                      gexf, gml, pajek, tgf, triangle, dimacs, matrix-market, grid, city
  --undirected        모든 간선을 양방향으로 봅니다(--directed: 한 방향)
  --separator S       comma, semicolon, tab, bar, space, any
  --skip N            맨 위에서 제목으로 보고 건너뛸 줄 수
  --header yes|no     첫 행이 열 이름인지 여부
  --from, --to, --weight C   열이나 속성의 이름 또는 번호
  --first-number N    0 또는 1
  --decimal D         소수점 기호: point 또는 comma
  --no-edge N         행렬에서 간선이 없음을 뜻하는 수, 또는 none
  --shape S           이중 리스트의 뜻: edges, matrix, neighbours
  --digits D          0과 1로 된 격자의 뜻: one-wall, zero-wall, costs
  --moves M           four, eight, king, knight
  --case N            여러 테스트 케이스 중 읽을 것의 번호(1부터)
  --coordinates F     a-star에 쓸 DIMACS .co 파일

check의 옵션(아래 네 개는 trace에도 씁니다):
  --seed N        테스트를 만들 시드(기본값: 1)
  --count N       작은 테스트의 개수(기본값: 600개, 또는 1분 안에 돌릴 수 있는 만큼)
  --time-limit S  테스트 하나의 CPU 제한 시간, 초 단위(기본값: 문제의 제한 시간에 C++은 × 2 + 1,
                  Java는 × 2 + 2, Python은 × 5 + 5, 그 밖에는 × 3 + 2)
  --with-code     링크에 프로그램 코드도 담습니다
  --site URL      링크로 열 플레이그라운드 주소(기본값: 함께 설치된 사본)
  --json          JSON으로 출력합니다

공통 옵션:
  --lang L        en 또는 ko(기본값: LANG을 따름)
  -h, --help      이 도움말을 출력합니다
  -v, --version   버전을 출력합니다

문제: ${problems}

예:
  printf 'A B 4\\nA C 1\\nC B 2\\n' | pathlight solve --target B`,
  seeHelp: '사용법은 pathlight --help 명령으로 볼 수 있습니다.',
  noCommand: 'solve, judge, check, trace, convert 중에서 명령을 적어 주세요.',
  noProgram: '소스 파일을 적거나, -- 뒤에 프로그램을 실행하는 명령을 적어 주세요.',
  noPrograms: (folder) => `“${folder}” 폴더 아래에 .py, .cpp, .java, .js 파일이 없습니다.`,
  noSource: '소스 파일을 적어 주세요.',
  unknownTongue: (file) =>
    `“${file}”${particle(file, '은/는')} .py, .cpp, .java, .js 파일이 아닙니다.`,
  missingTool: (tool, tongue) =>
    `${tongue} 코드를 돌리는 데 필요한 “${tool}”${tool === 'java' ? '(JDK 11 이상)' : ''} 명령을 찾지 못했습니다. 설치하거나 PATH에 넣어 주세요.`,
  slowest: (seconds) => `가장 오래 걸린 테스트의 CPU 시간은 ${seconds}초입니다.`,
  cannotRun: (program, cause) => `“${program}” 프로그램을 실행할 수 없습니다(${cause}).`,
  badNumber: (option, most) => `--${option} 옵션에는 ${most} 이하의 양수를 적어 주세요.`,
  badSite: '--site 옵션에는 https://example.org/pathlight/ 같은 주소를 적어 주세요.',
  link: '한 단계씩 보기',
  noExport: '바꿀 형식을 edges, matrix, python, dot, mermaid, tikz 중에서 적어 주세요.',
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
