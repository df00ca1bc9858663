import sys
from collections import deque

input = sys.stdin.readline
n, m, k, start = map(int, input().split())
assert 2 <= n <= 300_000 and 1 <= m <= 1_000_000 and 1 <= k <= 300_000 and 1 <= start <= n
near = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v = map(int, input().split())
    assert 1 <= u <= n and 1 <= v <= n and u != v
    near[u].append(v)

dist = [-1] * (n + 1)
dist[start] = 0
queue = deque([start])
while queue:
    u = queue.popleft()
    for v in near[u]:
        if dist[v] == -1:
            dist[v] = dist[u] + 1
            queue.append(v)
print(*[u for u in range(1, n + 1) if dist[u] == k] or [-1], sep="\n")
