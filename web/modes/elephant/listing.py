import sys
from collections import deque

MOVES = [
    (-1, 0, -1, -1), (-1, 0, -1, 1),
    (0, 1, -1, 1), (0, 1, 1, 1),
    (1, 0, 1, 1), (1, 0, 1, -1),
    (0, -1, 1, -1), (0, -1, -1, -1),
]
text = sys.stdin.read().replace("piece", "")
a = list(map(int, text.split()))
start, king, *pieces = zip(a[::2], a[1::2])

dist = {start: 0}
queue = deque([start])  #@ start
while queue:
    r, c = u = queue.popleft()  #@ pop
    if u == king:
        break
    for sr, sc, dr, dc in MOVES:
        p = (r + sr, c + sc)
        q = (p[0] + dr, p[1] + dc)
        y, x = v = (q[0] + dr, q[1] + dc)
        if not (0 <= y < 10 and 0 <= x < 9):
            continue  #@ off-board
        hit = {p, q, v} & set(pieces)
        if hit or king in (p, q):
            continue  #@ blocked
        if v in dist:  #@ seen
            continue
        dist[v] = dist[u] + 1  #@ discover
        queue.append(v)

print(dist.get(king, -1))  #@ done
