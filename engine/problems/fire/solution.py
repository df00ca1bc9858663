from collections import deque

rows, columns = map(int, input().split())
hall = [input() for _ in range(rows)]
assert 1 <= rows <= 1000 and 1 <= columns <= 1000 and "".join(hall).count("J") == 1
assert all(len(row) == columns and set(row) <= set("#.JF") for row in hall)

NEVER = 10**9


def spread(letter, may_enter):
    time = [[0 if cell == letter else NEVER for cell in row] for row in hall]
    queue = deque((r, c) for r in range(rows) for c in range(columns) if hall[r][c] == letter)
    while queue:
        r, c = queue.popleft()
        for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= y < rows and 0 <= x < columns and hall[y][x] != "#" and time[y][x] == NEVER:
                if may_enter(y, x, time[r][c] + 1):
                    time[y][x] = time[r][c] + 1
                    queue.append((y, x))
    return time


fire = spread("F", lambda y, x, minute: True)
walker = spread("J", lambda y, x, minute: minute < fire[y][x])
best = min(walker[0] + walker[-1] + [row[0] for row in walker] + [row[-1] for row in walker])
print("IMPOSSIBLE" if best == NEVER else best + 1)
