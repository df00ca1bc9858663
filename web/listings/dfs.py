import sys
from itertools import count

n, m, s = map(int, input().split())
adj = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, _ = map(int, input().split())
    adj[u].append(v)
    adj[v].append(u)  #@ undirected

sys.setrecursionlimit(n + 1000)
found = [0] * (n + 1)
finished = [0] * (n + 1)
clock = count(1)

def visit(u):
    found[u] = next(clock)
    for v in adj[u]:
        if found[v]:  #@ visited
            continue
        visit(v)  #@ descend
    finished[u] = next(clock)  #@ back stack-empty

for root in [s, *range(1, n + 1)]:
    if not found[root]:
        visit(root)  #@ start

for v in range(1, n + 1):
    print(found[v], finished[v])  #@ done
