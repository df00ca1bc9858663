from collections import deque

rows, columns, k = map(int, input().split())
maze = [input() for _ in range(rows)]
assert 1 <= rows <= 1000 and 1 <= columns <= 1000 and 1 <= k <= 10
assert all(len(row) == columns and set(row) <= set("01") for row in maze) and maze[0][0] == maze[-1][-1] == "0"

# Coming to a cell later is worth it only with fewer walls broken, so one number does for its layers.
fewest = [[k + 1] * columns for _ in range(rows)]
fewest[0][0] = 0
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
        if after < fewest[y][x]:
            fewest[y][x] = after
            queue.append((y, x, after, cells + 1))
print(answer)
