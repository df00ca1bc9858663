from math import inf

n, m, s = map(int, input().split())
edges = []
for _ in range(m):
    u, v, w = map(int, input().split())
    edges.append((u, v, w))
    edges.append((v, u, w))  #@ undirected

dist = [inf] * (n + 1)
dist[s] = 0  #@ start
for turn in range(1, n + 1):  #@ pass extra-pass
    changed = []
    for u, v, w in edges:
        if dist[u] == inf:
            continue  #@ unreached
        if dist[u] + w < dist[v]:  #@ keep
            dist[v] = dist[u] + w  #@ improve
            changed.append(v)
    if not changed:
        break  #@ early-exit

while changed:  #@ cycle
    x = changed.pop()
    if dist[x] == -inf:
        continue
    dist[x] = -inf  #@ spread
    for u, v, w in edges:
        if u == x:
            changed.append(v)

print(*dist[1:], sep="\n")  #@ done
