import sys

input = sys.stdin.readline
n = int(input())
near = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    near[u].append(v)
    near[v].append(u)

parent = [0] * (n + 1)
parent[1] = 1
stack = [1]
while stack:
    u = stack.pop()
    for v in near[u]:
        if not parent[v]:
            parent[v] = u
            stack.append(v)
assert 2 <= n <= 100_000 and all(parent[1:])
print(*parent[2:], sep="\n")
