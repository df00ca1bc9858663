import sys

input = sys.stdin.readline
n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
assert 1 <= n <= 1000 and all(1 <= u <= n and 1 <= v <= n and u != v for u, v in edges)
assert len({(min(u, v), max(u, v)) for u, v in edges}) == m

near = [[] for _ in range(n + 1)]
for u, v in edges:
    near[u].append(v)
    near[v].append(u)

seen = [False] * (n + 1)
count = 0
for start in range(1, n + 1):
    if seen[start]:
        continue
    count += 1
    seen[start] = True
    stack = [start]
    while stack:
        for v in near[stack.pop()]:
            if not seen[v]:
                seen[v] = True
                stack.append(v)
print(count)
