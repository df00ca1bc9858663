from collections import deque

k = int(input())
columns, rows = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(rows)]
assert 0 <= k <= 30 and 1 <= rows <= 200 and 1 <= columns <= 200
assert all(len(row) == columns and set(row) <= {0, 1} for row in field) and field[0][0] == field[-1][-1] == 0

STEPS = [(-1, 0, 0), (0, -1, 0), (0, 1, 0), (1, 0, 0)]
JUMPS = [(a, b, 1) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]

seen = [[[False] * columns for _ in range(rows)] for used in range(k + 1)]
seen[0][0][0] = True
queue = deque([(0, 0, 0, 0)])
answer = -1
while queue:
    r, c, used, moves = queue.popleft()
    if (r, c) == (rows - 1, columns - 1):
        answer = moves
        break
    for down, right, jump in STEPS + JUMPS if used < k else STEPS:
        y, x, after = r + down, c + right, used + jump
        if 0 <= y < rows and 0 <= x < columns and field[y][x] == 0 and not seen[after][y][x]:
            seen[after][y][x] = True
            queue.append((y, x, after, moves + 1))
print(answer)
