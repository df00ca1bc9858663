from heapq import heappop, heappush
from math import inf

n, m, s, t = map(int, input().split())
h = [0, *map(int, input().split())]
adj = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    adj[u].append((v, w))
    adj[v].append((u, w))  #@ undirected

dist = [inf] * (n + 1)
dist[s] = 0
heap = [(h[s], s)]  #@ start
while heap:
    f, u = heappop(heap)  #@ pop
    d = f - h[u]
    if d > dist[u]:
        continue  #@ stale
    if u == t:
        break
    for v, w in adj[u]:
        if d + w < dist[v]:  #@ keep
            dist[v] = d + w  #@ improve
            heappush(heap, (d + w + h[v], v))

print(dist[t])  #@ done
