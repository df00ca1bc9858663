import sys
from collections import deque

sys.setrecursionlimit(10_000)
n, m, start = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
assert 1 <= start <= n <= 1000 and 1 <= m <= 10_000 and all(1 <= u <= n and 1 <= v <= n for u, v in edges)

near = [[] for _ in range(n + 1)]
for u, v in edges:
    near[u].append(v)
    near[v].append(u)
near = [sorted(others) for others in near]


def dfs(u, order):
    order[u] = True
    for v in near[u]:
        if v not in order:
            dfs(v, order)
    return order


def bfs(u):
    order = {u: True}
    queue = deque([u])
    while queue:
        for v in near[queue.popleft()]:
            if v not in order:
                order[v] = True
                queue.append(v)
    return order


# A dict keeps its keys in the order in which they came.
print(*dfs(start, {}))
print(*bfs(start))
