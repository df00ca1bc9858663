from collections import deque
from math import inf

n, m, s = map(int, input().split())
adj = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    adj[u].append((v, w))
    adj[v].append((u, w))  #@ undirected

dist = [inf] * (n + 1)
dist[s] = 0
queue = deque([s])  #@ start
while queue:
    u = queue.popleft()  #@ pop
    for v, w in adj[u]:
        if dist[v] != inf:  #@ seen
            continue
        dist[v] = dist[u] + w  #@ discover
        queue.append(v)

print(*dist[1:], sep="\n")  #@ done
