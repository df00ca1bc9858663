from collections import deque

rows, columns = map(int, input().split())
maze = [input() for _ in range(rows)]

cells = {(0, 0): 1}
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
        if 0 <= y < rows and 0 <= x < columns and maze[y][x] == "1" and (y, x) not in cells:
            cells[y, x] = cells[r, c] + 1
            queue.append((y, x))
print(cells[rows - 1, columns - 1])
