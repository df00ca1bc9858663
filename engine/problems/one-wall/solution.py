from collections import deque

rows, columns = map(int, input().split())
maze = [input() for _ in range(rows)]
assert 1 <= rows <= 1000 and 1 <= columns <= 1000
assert all(len(row) == columns and set(row) <= set("01") for row in maze) and maze[0][0] == maze[-1][-1] == "0"

seen = [[[False] * columns for _ in range(rows)] for broken in range(2)]
seen[0][0][0] = True
queue = deque([(0, 0, 0, 1)])
answer = -1
while queue:
    r, c, broken, cells = queue.popleft()
    if (r, c) == (rows - 1, columns - 1):
        answer = cells
        break
    for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
        if not (0 <= y < rows and 0 <= x < columns):
            continue
        after = broken + (maze[y][x] == "1")
        if after <= 1 and not seen[after][y][x]:
            seen[after][y][x] = True
            queue.append((y, x, after, cells + 1))
print(answer)
