from collections import deque

n = int(input())
links = [tuple(map(int, input().split())) for _ in range(int(input()))]
assert 1 <= n <= 100 and all(1 <= u <= n and 1 <= v <= n and u != v for u, v in links)
assert len(set(map(frozenset, links))) == len(links)

near = [[] for _ in range(n + 1)]
for u, v in links:
    near[u].append(v)
    near[v].append(u)

seen = {1}
queue = deque([1])
count = 0
while queue:
    u = queue.popleft()
    count += 1
    for v in near[u]:
        if v not in seen:
            seen.add(v)
            queue.append(v)
print(count - 1)
