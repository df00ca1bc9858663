from heapq import heappop, heappush
from math import inf

MOVES = [
    (-1, 0), (0, -1), (0, 1), (1, 0),  #@ four eight king
    (-1, -1), (-1, 1), (1, -1), (1, 1),  #@ eight king
    (-2, -1), (-2, 1), (-1, -2), (-1, 2),  #@ knight
    (1, -2), (1, 2), (2, -1), (2, 1),  #@ knight
]
ONE, ROOT2 = 100000000, 141421356  #@ eight

def read():
    return tuple(map(int, input().split()))

n, m, k = read()
cost = [read() for _ in range(n)]
goal = read()
starts = [read() for _ in range(k)]
costs = {w for row in cost for w in row}
cheapest = min(costs - {-1})

def h(r, c):
    dr, dc = abs(r - goal[0]), abs(c - goal[1])
    a = max(dr, dc)
    b = min(dr, dc)  #@ four eight knight
    a += b  #@ four
    a = (a - b) * ONE + b * ROOT2  #@ eight
    a = max((a + 1) // 2, (a + b + 2) // 3)  #@ knight
    return cheapest * a

dist = [[inf] * m for _ in range(n)]
heap = []
for r, c in starts:
    dist[r][c] = 0
    heappush(heap, (h(r, c), r, c))  #@ start
answer = inf
while heap:
    f, r, c = heappop(heap)  #@ pop
    d = f - h(r, c)
    if d > dist[r][c]:
        continue  #@ stale
    if (r, c) == goal:
        answer = d
        break
    for dr, dc in MOVES:
        y, x = r + dr, c + dc
        if not (0 <= y < n and 0 <= x < m):
            continue
        w = cost[y][x]
        if w < 0:
            continue  #@ wall
        if cost[r][x] < 0 or cost[y][c] < 0:  #@ eight
            continue  #@ eight corner
        w *= ROOT2 if dr and dc else ONE  #@ eight
        if d + w < dist[y][x]:  #@ keep
            dist[y][x] = d + w  #@ improve
            f = d + w + h(y, x)
            heappush(heap, (f, y, x))

print(answer)  #@ done
