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
dq = deque([(0, s)])  #@ start
while dq:
    d, u = dq.popleft()  #@ pop
    if d > dist[u]:
        continue  #@ stale
    for v, w in adj[u]:
        if d + w >= dist[v]:  #@ keep
            continue
        dist[v] = d + w
        if w == 0:
            dq.appendleft((d, v))  #@ push-front
        else:
            dq.append((d + w, v))  #@ push-back

print(*dist[1:], sep="\n")  #@ done
