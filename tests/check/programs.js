// Right programs in every language and in several styles, and faults to plant in them.

export const maze = {
  py: `from collections import deque
n, m = map(int, input().split())
board = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        y, x = r + dr, c + dc
        if 0 <= y < n and 0 <= x < m and board[y][x] == "1" and not dist[y][x]:
            dist[y][x] = dist[r][c] + 1
            queue.append((y, x))
print(dist[n - 1][m - 1])
`,
  js: `const [head, ...board] = require('fs').readFileSync('/dev/stdin').toString().trim().split('\\n');
const [n, m] = head.split(' ').map(Number);
const seen = board.map(() => []);
const queue = [{ steps: 1, x: 0, y: 0 }];
seen[0][0] = true;
while (queue.length) {
  const { steps, x, y } = queue.shift();
  if (y === n - 1 && x === m - 1) {
    console.log(steps);
    process.exit();
  }
  for (const [a, b] of [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]]) {
    if (board[b]?.[a] !== '1' || seen[b][a]) continue;
    seen[b][a] = true;
    queue.push({ steps: steps + 1, x: a, y: b });
  }
}
`,
  cpp: `#include <bits/stdc++.h>
using namespace std;
struct Spot { int steps, y, x; };
int board[102][102];
bool seen[102][102];
int dy[] = {1, 0, -1, 0}, dx[] = {0, 1, 0, -1};
int main() {
  int n, m;
  cin >> n >> m;
  for (int y = 1; y <= n; y++) for (int x = 1; x <= m; x++) scanf("%1d", &board[y][x]);
  deque<Spot> q;
  q.push_back({1, 1, 1});
  seen[1][1] = true;
  while (!q.empty()) {
    Spot at = q.front(); q.pop_front();
    if (at.y == n && at.x == m) { cout << at.steps; break; }
    for (int d = 0; d < 4; d++) {
      int y = at.y + dy[d], x = at.x + dx[d];
      if (!board[y][x] || seen[y][x]) continue;
      seen[y][x] = true;
      q.push_back({at.steps + 1, y, x});
    }
  }
}
`,
  java: `import java.util.*;

public class Main {
  static int runs = 0;
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    String[] board = new String[n];
    for (int r = 0; r < n; r++) board[r] = in.next();
    int[][] dist = new int[n][m];
    dist[0][0] = ++runs;
    Deque<int[]> queue = new ArrayDeque<>();
    queue.add(new int[] {0, 0});
    while (!queue.isEmpty()) {
      int[] at = queue.pollFirst();
      for (int[] d : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
        int r = at[1] + d[0], c = at[0] + d[1];
        if (r < 0 || c < 0 || r >= n || c >= m || board[r].charAt(c) == '0' || dist[r][c] > 0) continue;
        dist[r][c] = dist[at[1]][at[0]] + 1;
        queue.add(new int[] {c, r});
      }
    }
    System.out.println(dist[n - 1][m - 1]);
  }
}
`,
};

/** A stack in place of the queue, and the line that takes from it. */
export const mazeByStack = {
  py: [maze.py.replace('popleft', 'pop'), 8],
  js: [maze.js.replace('shift', 'pop'), 7],
  cpp: [maze.cpp.replace('q.front(); q.pop_front()', 'q.back(); q.pop_back()'), 15],
  java: [maze.java.replace('pollFirst', 'pollLast'), 15],
};

export const dijkstra = `import heapq
n, m = map(int, input().split())
source = int(input())
out = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    out[u].append((v, w))
best = [10**9] * (n + 1)
best[source] = 0
heap = [(0, source)]
while heap:
    far, u = heapq.heappop(heap)
    if far > best[u]:
        continue
    for v, w in out[u]:
        if far + w < best[v]:
            best[v] = far + w
            heapq.heappush(heap, (best[v], v))
for far in best[1:]:
    print("INF" if far == 10**9 else far)
`;

/** For `convert-number`, a function problem. Each prints a note of its own. */
export const functions = {
  py: `def solution(x, y, n):
    print("note")
    level, steps = {x}, 0
    while level and y not in level:
        level = {b for a in level for b in (a + n, a * 2, a * 3) if b <= y}
        steps += 1
    return steps if level else -1
`,
  js: `function solution(x, y, n) {
  console.log('note');
  let [level, steps] = [[x], 0];
  for (; level.length && !level.includes(y); steps++)
    level = [...new Set(level.flatMap((a) => [a + n, a * 2, a * 3]))].filter((b) => b <= y);
  return level.length ? steps : -1;
}
`,
  cpp: `#include <cstdio>
using namespace std;
int solution(int x, int y, int n) {
  puts("note");
  vector<int> best(3 * y + 1, 1e9);
  best[x] = 0;
  for (int a = x; a < y; a++) for (int b : {a + n, a * 2, a * 3}) best[b] = min(best[b], best[a] + 1);
  return best[y] < 1e9 ? best[y] : -1;
}
`,
  java: `class Solution {
  public int solution(int x, int y, int n) {
    System.out.println("note");
    int[] best = new int[3 * y + 1];
    java.util.Arrays.fill(best, 1 << 29);
    best[x] = 0;
    for (int a = x; a < y; a++) for (int b : new int[] {a + n, a * 2, a * 3}) best[b] = Math.min(best[b], best[a] + 1);
    return best[y] < 1 << 29 ? best[y] : -1;
  }
}
`,
};
