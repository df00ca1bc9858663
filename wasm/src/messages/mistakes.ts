import type { Language } from './index.ts';
import { sharedWord } from './problem-words.ts';

type Entry = [title: string, explanation: string];

/** Those of engine/mistakes. A problem has the words for its own. */
const en = {
  'bfs-on-weights': [
    'BFS on unequal weights',
    'BFS keeps the way with the fewest edges, which is the shortest only if all edges weigh the same. Use Dijkstra, or 0-1 BFS where every weight is 0 or 1.',
  ],
  'zero-one-first-sight': [
    '0-1 BFS that fixes a distance on first sight',
    'A vertex first seen over a 1-edge can still be reached for less over 0-edges. Compare distances at every edge instead of keeping a visited array.',
  ],
  'dijkstra-first-sight': [
    'Dijkstra that fixes a distance on first sight',
    'Marking a vertex visited as it is pushed shuts out a cheaper detour that is found later. A distance is final only when its vertex is popped.',
  ],
  'settle-once': [
    'Dijkstra on a negative edge',
    'Dijkstra settles the nearest vertex for good, trusting that no way can get shorter as it goes on. A negative edge breaks that, so use Bellman-Ford.',
  ],
  'relax-from-infinity': [
    'Bellman-Ford that relaxes from INF',
    'INF plus a negative weight is less than INF, so vertices that cannot be reached seem to improve, and cycles among them seem to matter. Skip every edge whose start is still at INF.',
  ],
  overflow: [
    '32-bit sums',
    'A sum outside ±2,147,483,647 wraps round to the other sign, and is then compared as if it were real. Keep distances in 64 bits, such as long long.',
  ],
  'k-innermost': [
    'Floyd-Warshall with k innermost',
    'With k innermost each pair is worked out once, from other pairs that may not be finished yet. The loop over the vertex in between must be the outer one.',
  ],
  'last-parallel-edge': [
    'The last parallel edge wins',
    'Storing one weight for each pair lets a later, heavier edge overwrite an earlier, lighter one. Keep the minimum while reading.',
  ],
  'small-infinity': [
    'INF too small',
    'A real distance that reaches INF never counts as an improvement, so its vertex looks unreachable. Make INF larger than the number of vertices times the heaviest weight.',
  ],
} satisfies Record<string, Entry>;

export type MistakeName = keyof typeof en;

const ko: Record<MistakeName, Entry> = {
  'bfs-on-weights': [
    '가중치가 다른데 BFS 사용',
    'BFS는 간선 수가 가장 적은 길을 고르므로, 가중치가 모두 같을 때만 최단 경로가 됩니다. 다익스트라를 쓰거나, 가중치가 0과 1뿐이면 0-1 BFS를 쓰세요.',
  ],
  'zero-one-first-sight': [
    '처음 볼 때 거리를 확정하는 0-1 BFS',
    '가중치 1인 간선으로 처음 본 정점도 나중에 가중치 0인 간선으로 더 짧게 갈 수 있습니다. visited 배열 대신 간선마다 거리를 비교하세요.',
  ],
  'dijkstra-first-sight': [
    '처음 볼 때 거리를 확정하는 다익스트라',
    '힙에 넣을 때 방문 표시를 하면 나중에 찾은 더 짧은 우회로가 무시됩니다. 거리는 힙에서 꺼낼 때에만 확정됩니다.',
  ],
  'settle-once': [
    '음수 간선에 다익스트라 사용',
    '다익스트라는 길이 이어질수록 짧아지지 않는다고 믿고 가장 가까운 정점을 확정합니다. 음수 간선이 있으면 이 가정이 깨지므로 벨만-포드를 쓰세요.',
  ],
  'relax-from-infinity': [
    'INF에서 완화하는 벨만-포드',
    'INF에 음수를 더하면 INF보다 작아지므로, 갈 수 없는 정점의 거리가 줄고 그곳의 사이클까지 영향을 줍니다. 출발 쪽 정점이 아직 INF인 간선은 건너뛰세요.',
  ],
  overflow: [
    '32비트 정수 오버플로',
    '합이 ±2,147,483,647 범위를 벗어나면 부호가 뒤집힌 채 진짜 거리처럼 비교됩니다. 거리는 long long 같은 64비트 정수에 담으세요.',
  ],
  'k-innermost': [
    'k가 가장 안쪽인 플로이드-워셜',
    'k 반복문이 가장 안쪽이면 각 쌍을 아직 완성되지 않은 값으로 한 번만 계산하게 됩니다. 경유 정점 반복문은 가장 바깥에 두어야 합니다.',
  ],
  'last-parallel-edge': [
    '중복 간선을 마지막 값으로 덮어씀',
    '정점 쌍마다 가중치를 하나만 저장하면 나중에 나온 무거운 간선이 앞의 가벼운 간선을 덮어씁니다. 읽을 때 최솟값을 남기세요.',
  ],
  'small-infinity': [
    '너무 작은 INF',
    '실제 거리가 INF 이상이면 갱신되지 않아 갈 수 없는 정점처럼 보입니다. INF는 정점 수와 최대 가중치의 곱보다 크게 잡으세요.',
  ],
};

/** A mistake as a recording takes it, without the form after its colon. */
export const mistakeName = (mistake: string): string => mistake.split(':')[0];

/** For a name with or without its form. An unknown one is its own title. */
export function mistakeText(
  mistake: string,
  language: Language = 'en',
): { title: string; explanation: string } {
  const table: Record<string, Entry> = { en, ko }[language];
  const name = mistakeName(mistake);
  const own = sharedWord('mistakes', name, language) ?? { title: name, explanation: '' };
  const [title, explanation] = Object.hasOwn(table, name)
    ? table[name]
    : [own.title, own.explanation];
  return { title, explanation };
}
