from collections import deque
from math import inf

n, m, s = map(int, input().split())
adj = [[] for _ in range(n + 1)]
entering = [0] * (n + 1)
for _ in range(m):
    u, v, w = map(int, input().split())
    adj[u].append((v, w))
    entering[v] += 1

dist = [inf] * (n + 1)
dist[s] = 0  #@ start
V = range(1, n + 1)
ready = deque(v for v in V if not entering[v])
order = []
while ready:
    u = ready.popleft()
    order.append(u)  #@ order
    for v, _ in adj[u]:
        entering[v] -= 1
        if entering[v] == 0:
            ready.append(v)

for u in order:  #@ pop
    if dist[u] == inf:
        continue
    for v, w in adj[u]:
        if dist[u] + w < dist[v]:  #@ keep
            dist[v] = dist[u] + w  #@ improve

print(*dist[1:], sep="\n")  #@ done
