from collections import deque


def solution(maps):
    rows, columns, cells = len(maps), len(maps[0]), "".join(maps)
    assert 5 <= rows <= 100 and 5 <= columns <= 100 and all(len(row) == columns for row in maps)
    assert sorted(cells.replace("O", "").replace("X", "")) == ["E", "L", "S"]
    r, c = divmod(cells.index("S"), columns)
    seen = {(r, c, False)}
    queue = deque([(r, c, False, 0)])
    while queue:
        r, c, pulled, moves = queue.popleft()
        if pulled and maps[r][c] == "E":
            return moves
        for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if not (0 <= y < rows and 0 <= x < columns) or maps[y][x] == "X":
                continue
            after = pulled or maps[y][x] == "L"
            if (y, x, after) not in seen:
                seen.add((y, x, after))
                queue.append((y, x, after, moves + 1))
    return -1
