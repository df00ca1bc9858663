from math import inf

n, m, q = map(int, input().split())
dist = [[0 if i == j else inf for j in range(n + 1)] for i in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    dist[u][v] = dist[v][u] = min(dist[u][v], w)
for k in range(1, n + 1):
    dist = [[min(old, row[k] + onward) for old, onward in zip(row, dist[k])] for row in dist]
for _ in range(q):
    u, v = map(int, input().split())
    print(-1 if dist[u][v] == inf else dist[u][v])
