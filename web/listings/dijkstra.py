from heapq import heappop, heappush
from math import inf

n, m, s = map(int, input().split())
adj = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    adj[u].append((v, w))
    adj[v].append((u, w))  #@ undirected

dist = [inf] * (n + 1)
dist[s] = 0
heap = [(0, s)]  #@ start
while heap:
    d, u = heappop(heap)  #@ pop
    if d > dist[u]:
        continue  #@ stale
    for v, w in adj[u]:
        if d + w < dist[v]:  #@ keep
            dist[v] = d + w  #@ improve
            heappush(heap, (d + w, v))

print(*dist[1:], sep="\n")  #@ done
