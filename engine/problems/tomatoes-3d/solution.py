from collections import deque

columns, rows, floors = map(int, input().split())
box = [[list(map(int, input().split())) for _ in range(rows)] for _ in range(floors)]
assert 2 <= columns <= 100 and 2 <= rows <= 100 and 1 <= floors <= 100
assert all(len(row) == columns and set(row) <= {-1, 0, 1} for floor in box for row in floor)
assert any(max(row) >= 0 for floor in box for row in floor)

queue = deque((f, r, c, 0) for f in range(floors) for r in range(rows) for c in range(columns) if box[f][r][c] == 1)
days = 0
while queue:
    f, r, c, days = queue.popleft()
    around = [(f, r - 1, c), (f, r, c - 1), (f, r, c + 1), (f, r + 1, c), (f - 1, r, c), (f + 1, r, c)]
    for z, y, x in around:
        if 0 <= z < floors and 0 <= y < rows and 0 <= x < columns and box[z][y][x] == 0:
            box[z][y][x] = 1
            queue.append((z, y, x, days + 1))
print(-1 if any(0 in row for floor in box for row in floor) else days)
