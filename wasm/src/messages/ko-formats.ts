import type { formatSentences as english } from './en-formats.ts';
import { quote, withParticle } from './korean.ts';
import { grouped, lookUp, type MessageTable } from './table.ts';

const separators = {
  comma: '쉼표로',
  semicolon: '세미콜론으로',
  tab: '탭으로',
  bar: '세로줄로',
  space: '공백으로',
  any: '공백, 쉼표, 세미콜론으로',
};

const shapes = {
  edges: '간선으로',
  matrix: '행렬의 행으로',
  neighbours: '한 정점의 이웃 목록으로',
};

const digits = {
  'one-wall': '1은 벽, 0은 길입니다.',
  'zero-wall': '0은 벽, 1은 길입니다.',
  costs: '숫자는 그 칸에 들어가는 비용입니다.',
};

const moves = {
  four: '상하좌우로 움직입니다.',
  eight: '여덟 방향으로 움직입니다. 대각선의 길이는 1.41421356이고, 벽 모서리는 스칠 수 없습니다.',
  king: '여덟 방향으로 움직이며 길이는 모두 1입니다.',
  knight: '체스의 나이트처럼 뜁니다.',
};

const part = (name: string): string =>
  /^\d+$/.test(name) ? `각 항목의 ${name}번째 값` : `“${name}” 값`;

export const formatSentences: MessageTable<keyof typeof english>['sentences'] = {
  'read-separator': (name) => `값을 ${lookUp(separators, name)} 구분해 읽었습니다.`,
  'read-skip': (lines) =>
    lines === '0'
      ? '제목으로 본 줄은 없습니다.'
      : `${lines === '1' ? '첫 ' : `처음 ${lines}`}줄은 제목으로 보았습니다.`,
  'read-header': (yes) => (yes === 'yes' ? '머리글로 읽었습니다.' : '머리글로 읽은 줄은 없습니다.'),
  'read-from': (name) => `간선의 시작 정점은 ${part(name)}에서 읽었습니다.`,
  'read-to': (name) => `간선의 끝 정점은 ${part(name)}에서 읽었습니다.`,
  'read-weight': (name) =>
    name === 'none' ? '모든 간선의 가중치는 1입니다.' : `가중치는 ${part(name)}에서 읽었습니다.`,
  'rival-weight': (name) => `“${name}”도 가중치일 수 있습니다.`,
  'rival-shape': () => '안쪽 리스트가 각 정점의 이웃일 수도 있습니다.',
  'read-directed': () => '행렬의 한쪽 삼각형만 채워져 있어, 각 거리를 양방향으로 보았습니다.',
  'read-decimal': (mark) => `${mark === 'comma' ? '쉼표' : '마침표'}를 소수점으로 읽었습니다.`,
  'read-no-edge': (value) =>
    value === 'none'
      ? '빈칸, INF, ∞만 간선이 없다는 뜻으로 보고, 0은 가중치로 읽었습니다.'
      : `${withParticle(value, '은/는')} 간선이 없다는 뜻으로 읽었습니다.`,
  'read-shape': (shape) => `안쪽 리스트 하나를 ${lookUp(shapes, shape)} 읽었습니다.`,
  'read-digits': (meaning) => (meaning in digits ? lookUp(digits, meaning) : digits.costs),
  'read-moves': (kind) => (kind in moves ? lookUp(moves, kind) : moves.four),
  'read-case': (shown, cases) => `테스트 케이스 ${cases}개 중 ${shown}번째를 보여 줍니다.`,
  'numbered-from': (first) => `정점 번호는 ${first}부터 시작합니다.`,
  'counts-header': (vertices, edges) =>
    `정점이 ${grouped(vertices)}개, 간선이 ${grouped(edges)}개라는 머리글로 읽었습니다.`,
  'size-header': () => '이 줄은 격자의 크기로 읽었습니다.',
  'not-a-header': (edges) =>
    `이 줄은 간선으로 읽었습니다. 간선이 ${grouped(edges)}개라는 머리글이라면 입력이 중간에 잘린 것입니다.`,
  'source-given': (vertex) => `입력에 적힌 출발점은 ${vertex}입니다.`,
  'target-given': (vertex) => `입력에 적힌 도착점은 ${vertex}입니다.`,
  'missing-weight': (edges) =>
    `가중치가 없는 간선${edges === '1' ? '은' : ` ${grouped(edges)}개는`} 가중치를 1로 보았습니다.`,
  'hyphen-edges': () => '기호로 이은 두 이름을 간선의 양 끝으로 읽었습니다.',
  'two-way-edges': () => '이 줄과 같은 양방향 간선은 방향 간선 두 개로 바꾸었습니다.',
  'first-graph': () => '여기서 다른 그래프가 시작됩니다. 첫 그래프만 읽었습니다.',
  'first-start': () => '격자의 출발 칸 가운데 첫 칸만 출발점으로 삼았습니다.',
  'no-such-cell': (row, column) => `(${row}, ${column}) 칸은 지나갈 수 없어서 제외했습니다.`,
  unused: (name) =>
    `${name ? quote(name, '은/는') : '이 값은'} 그래프가 아니라고 보고 제외했습니다.`,

  'unclear-decimal': (word) =>
    `“${word}”의 기호가 천 단위 구분인지 소수점인지 알 수 없습니다. 쉼표가 천 단위 구분이면 소수점(decimal)을 마침표(point)로, 쉼표가 소수점이면 쉼표(comma)로 정하세요.`,
  'two-readings': (option, one, other) =>
    `${{ weight: '가중치로 볼 수 있는 수가 여럿이고', skip: '첫 줄이 제목일 수도 그래프의 일부일 수도 있고' }[option] ?? '두 가지로 읽을 수 있고'}, 어느 쪽인지에 따라 거리가 달라집니다. --${option} ${one}, --${option} ${other} 중에서 고르세요.`,
  'odd-label': (label) =>
    `간선 목록으로 읽으면 이름이 “${label}”인 정점이 생기므로 다른 형식인 것 같습니다. 맞는 이름이라면 큰따옴표로 감싸거나 --format edges를 지정하세요.`,
  'no-edges': (label) =>
    `간선 목록으로 읽으면 간선 없이 “${label}” 같은 정점만 남습니다. 구분자를 확인하고, 의도한 것이라면 --format edges를 지정하세요.`,
  'weights-as-vertices': (label) =>
    `간선 목록으로 읽으면 가중치로 보이는 “${label}” 같은 수가 정점이 됩니다. “A B 4”처럼 간선의 양 끝을 띄어 적고, 의도한 것이라면 --format edges를 지정하세요.`,
  'no-triangle': () =>
    '삼각 거리표는 행마다 값이 하나씩 늘거나 줄어야 하고, 행과 열의 이름이 서로 맞아야 합니다.',
  'maze-symbols': () =>
    '읽을 수 없는 기호로 그린 미로로 보입니다. 격자에서 #은 벽, 마침표나 공백은 길, S는 출발, G는 도착입니다.',
  'mixed-units': (one, other) =>
    `“${one}”의 단위가 “${other}”의 단위와 다릅니다. 가중치의 단위를 하나로 맞추세요.`,
  'case-count': () => '이 줄에 적힌 수와 그 아래 테스트 케이스의 수가 맞지 않습니다.',
  'neighbour-lines': () =>
    '인접 리스트로 보이는데 이 줄은 형식에 맞지 않습니다. “A: B, C”나 “A: B(4), C(1)”처럼 정점마다 한 줄씩 적으세요.',
  'misplaced-arrow': () => '화살표는 간선 하나의 두 정점 사이에만 쓸 수 있습니다.',
  'row-width': (found, wanted) =>
    `값이 ${grouped(wanted)}개여야 하는데 이 행에는 ${grouped(found)}개 있습니다.`,
  'repeated-header': () => '머리글은 간선보다 위에 한 번만 올 수 있습니다.',
  'unknown-column': (name, columns) =>
    `“${name}” 열은 없습니다. 머리글에 있는 이름이나 ${columns} 이하의 번호를 적으세요.`,
  'unknown-attribute': (name) => `“${name}” 속성이 있는 간선이 없습니다.`,
  'no-end-columns': () => '간선의 양 끝이 어느 열인지 알 수 없습니다. from, to 옵션을 정하세요.',
  'not-square': (rows, columns) =>
    `행렬은 행 수와 열 수가 같아야 하는데 ${grouped(rows)}행 ${grouped(columns)}열입니다.`,
  'extra-row': (side) => `행렬의 열은 ${grouped(side)}개인데 행이 그보다 많습니다.`,
  'unknown-row': (label) => `“${label}” 행과 이름이 같은 열이 없습니다.`,
  'repeated-label': (label) => `행렬에 ${quote(label, '이/가')} 두 번 나옵니다.`,
  'dimacs-line': () =>
    'DIMACS의 줄은 “c 주석”, “p sp 정점수 간선수”, “a 시작 끝 가중치” 중 하나여야 합니다.',
  'bad-coordinates': () => '좌표는 “v 정점 x y” 꼴로 적어야 합니다.',
  'stray-coordinates': (vertex) => `그래프에 없는 ${vertex}번 정점의 좌표입니다.`,
  'missing-coordinates': (vertex) => `정점 ${vertex}의 좌표가 없습니다.`,
  'only-coordinates': () => '좌표만 있는 파일입니다. 짝이 되는 .gr 파일과 함께 넣어 주세요.',
  'market-banner': () => 'Matrix Market 파일은 %%MatrixMarket으로 시작해야 합니다.',
  'market-kind': (word) => `“${word}” 종류의 Matrix Market 파일은 그래프로 읽을 수 없습니다.`,
  syntax: (language, word) =>
    `이 자리의 ${quote(word, '은/는')} ${language} 문법으로 읽을 수 없습니다.`,
  unfinished: (language) => `${language} 텍스트에 닫히지 않은 부분이 있는데 입력이 끝났습니다.`,
  'literal-comma': () => '쉼표가 빠졌거나 하나 더 들어갔습니다.',
  'literal-shape': () => '이 자리에는 정점, 간선 또는 이웃 목록이 와야 합니다.',
  'missing-field': (name) => `이 항목에는 “${name}” 값이 없습니다.`,
  'no-graph': (language) => `${language} 텍스트에 그래프가 없습니다.`,
  'too-deep': (limit) => `입력이 ${limit}겹보다 깊게 중첩되어 있습니다.`,
  'needs-importer': () =>
    '삽입한 그림에서는 표, DIMACS, Matrix Market, 격자만 읽습니다. 플레이그라운드에서 간선 목록으로 내보내 쓰세요.',
  'empty-grid': () => '격자에 칸이 없습니다.',
  'all-walls': () => '격자의 모든 칸이 벽입니다.',
  'bad-cell': (word) =>
    `“${word}”의 첫 칸을 읽을 수 없습니다. 길은 마침표, 벽은 #, 비용은 숫자, 출발과 도착은 S와 G로 적으세요.`,
  'grid-row': (found, wanted) =>
    `첫 행은 ${grouped(wanted)}칸인데 이 행은 ${grouped(found)}칸입니다.`,
  'grid-size': (height, width, rows, columns) =>
    `적힌 크기는 ${height} × ${width}인데 실제 격자는 ${rows} × ${columns}입니다.`,
  'second-goal': () => '도착 칸이 둘 이상입니다. G는 한 칸에만 적을 수 있습니다.',
  'too-many-cells': (limit) => `칸이 최대 개수인 ${grouped(limit)}개를 넘습니다.`,
  'map-header': () => '맵은 type, height, width 줄과 “map” 줄로 시작해야 합니다.',
  'scenario-line': () => '시나리오는 묶음, 맵, 크기, 출발, 도착, 길이의 아홉 값으로 적어야 합니다.',
  'other-map': (width, height, columns, rows) =>
    `${width} × ${height} 맵의 시나리오인데 이 맵은 ${columns} × ${rows}입니다.`,
};
