from collections import deque
from math import inf

MOVES = [
    (-1, 0), (0, -1), (0, 1), (1, 0),  #@ four king
    (-1, -1), (-1, 1), (1, -1), (1, 1),  #@ king
    (-2, -1), (-2, 1), (-1, -2), (-1, 2),  #@ knight
    (1, -2), (1, 2), (2, -1), (2, 1),  #@ knight
]

def read():
    return tuple(map(int, input().split()))

n, m, k = read()
cost = [read() for _ in range(n)]
goal = read()
starts = [read() for _ in range(k)]

dist = [[inf] * m for _ in range(n)]
queue = deque()
for r, c in starts:
    dist[r][c] = 0
    queue.append((r, c))  #@ start
answer = inf
while queue:
    r, c = queue.popleft()  #@ pop
    d = dist[r][c]
    if (r, c) == goal:
        answer = d
        break
    if goal == (-1, -1):
        answer = d
    for dr, dc in MOVES:
        y, x = r + dr, c + dc
        if not (0 <= y < n and 0 <= x < m):
            continue
        w = cost[y][x]
        if w < 0:
            continue  #@ wall
        if dist[y][x] != inf:  #@ seen
            continue
        dist[y][x] = d + w  #@ discover
        queue.append((y, x))

print(answer)  #@ done
