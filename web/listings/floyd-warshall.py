from math import inf

n, m = map(int, input().split())
V = range(1, n + 1)
d = [[inf] * (n + 1) for _ in range(n + 1)]
for v in V:
    d[v][v] = 0
for _ in range(m):  #@ start
    u, v, w = map(int, input().split())
    d[u][v] = min(d[u][v], w)
    d[v][u] = min(d[v][u], w)  #@ undirected

for k in V:  #@ pivot
    for i in V:
        if i == k or d[i][k] == inf:
            continue
        for j in V:
            if j == k or d[k][j] == inf:
                continue
            via = d[i][k] + d[k][j]
            if via < d[i][j]:  #@ keep
                d[i][j] = via  #@ improve

for k in V:
    if d[k][k] >= 0:
        continue
    for i in V:
        for j in V:
            if max(d[i][k], d[k][j]) < inf:
                d[i][j] = -inf  #@ spread

for i in V:
    print(*d[i][1:])  #@ done
