import sys
from collections import deque

n, m, *rest = map(int, sys.stdin.read().split())
source, target = rest[-2:]
out = [[] for _ in range(n + 1)]
for at in range(0, 3 * m, 3):
    out[rest[at]].append((rest[at + 1], rest[at + 2]))
dist = {source: 0}
queue = deque([source])
while queue:
    u = queue.popleft()
    for v, w in out[u]:
        if v not in dist or dist[u] + w < dist[v]:
            dist[v] = dist[u] + w
            (queue.append if w else queue.appendleft)(v)
print(dist[target])
