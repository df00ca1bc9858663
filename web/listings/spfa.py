from collections import deque
from math import inf

n, m, s = map(int, input().split())
adj = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    adj[u].append((v, w))
    adj[v].append((u, w))  #@ undirected

def sink(stack):
    while stack:
        x = stack.pop()
        if dist[x] != -inf:
            dist[x] = -inf  #@ spread
            stack += [y for y, _ in adj[x]]

dist = [inf] * (n + 1)
hops = [0] * (n + 1)
waiting = [False] * (n + 1)
dist[s] = 0
queue = deque([s])  #@ start
while queue:
    u = queue.popleft()  #@ pop
    waiting[u] = False
    for v, w in adj[u]:
        if dist[u] == -inf:
            break
        if dist[u] + w >= dist[v]:  #@ keep
            continue
        dist[v] = dist[u] + w  #@ lower
        hops[v] = hops[u] + 1
        if not waiting[v]:
            waiting[v] = True
            queue.append(v)  #@ improve
        if hops[v] >= n:  #@ too-long
            sink([v])

print(*dist[1:], sep="\n")  #@ done
