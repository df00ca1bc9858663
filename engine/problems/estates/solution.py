from collections import deque

n = int(input())
town = [input() for _ in range(n)]
assert 5 <= n <= 25 and all(len(row) == n and set(row) <= set("01") for row in town)

seen = set()
sizes = []
for start in [(r, c) for r in range(n) for c in range(n) if town[r][c] == "1"]:
    if start in seen:
        continue
    seen.add(start)
    queue = deque([start])
    size = 0
    while queue:
        r, c = queue.popleft()
        size += 1
        for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= y < n and 0 <= x < n and town[y][x] == "1" and (y, x) not in seen:
                seen.add((y, x))
                queue.append((y, x))
    sizes.append(size)
print(len(sizes), *sorted(sizes), sep="\n")
