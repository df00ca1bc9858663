from heapq import heappop, heappush
from math import inf

n, m = map(int, input().split())
V = range(1, n + 1)
edges = []
for _ in range(m):
    u, v, w = map(int, input().split())
    edges.append((u, v, w))
    edges.append((v, u, w))  #@ undirected

def relax(dist, u, v, w):
    if dist[u] + w >= dist[v]:  #@ keep
        return False
    dist[v] = dist[u] + w  #@ improve
    return True

def dijkstra(adj, s):
    dist = [inf] * (n + 1)
    dist[s] = 0
    heap = [(0, s)]  #@ source
    while heap:
        d, u = heappop(heap)  #@ pop
        if d > dist[u]:
            continue  #@ stale
        for v, w in adj[u]:
            if relax(dist, u, v, w):
                heappush(heap, (dist[v], v))
    return dist

def johnson():
    h = [0] * (n + 1)  #@ start
    for _ in V:  #@ pass extra-pass
        changed = False
        for u, v, w in edges:
            changed |= relax(h, u, v, w)
        if not changed:
            break  #@ early-exit
    if changed:  #@ cycle
        return [["negative cycle"]]  #@ give-up

    adj = [[] for _ in range(n + 1)]
    for u, v, w in edges:
        adj[u].append((v, w + h[u] - h[v]))  #@ reweight
    rows = []
    for s in V:
        dist = dijkstra(adj, s)
        for v in V:
            dist[v] += h[v] - h[s]  #@ restore
        rows.append(dist[1:])
    return rows

for row in johnson():
    print(*row)  #@ done
