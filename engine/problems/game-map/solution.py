from collections import deque


def solution(maps):
    rows, columns = len(maps), len(maps[0])
    assert rows <= 100 and columns <= 100 and rows * columns > 1 and maps[0][0] == maps[-1][-1] == 1
    assert all(len(row) == columns and set(row) <= {0, 1} for row in maps)
    cells = {(0, 0): 1}
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= y < rows and 0 <= x < columns and maps[y][x] == 1 and (y, x) not in cells:
                cells[y, x] = cells[r, c] + 1
                queue.append((y, x))
    return cells.get((rows - 1, columns - 1), -1)
