from heapq import heappop, heappush
from math import inf

n, m, s, t = map(int, input().split())
out = [[] for _ in range(n + 1)]
into = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    out[u].append((v, w))
    into[v].append((u, w))
    out[v].append((u, w))  #@ undirected
    into[u].append((v, w))  #@ undirected

adj = [out, into]
dist = [[inf] * (n + 1), [inf] * (n + 1)]
dist[0][s] = dist[1][t] = 0
best = 0 if s == t else inf
heaps = [[(0, s)], [(0, t)]]  #@ start
while heaps[0] and heaps[1]:
    a, b = heaps[0][0][0], heaps[1][0][0]
    if a + b >= best:
        break  #@ stop
    i = 1 if b < a else 0
    d, u = heappop(heaps[i])  #@ pop
    if d > dist[i][u]:
        continue  #@ stale
    for v, w in adj[i][u]:
        if d + w < dist[i][v]:  #@ keep
            dist[i][v] = d + w  #@ improve
            heappush(heaps[i], (d + w, v))
        if dist[0][v] + dist[1][v] < best:
            best = dist[0][v] + dist[1][v]  #@ meet

print(best)  #@ done
