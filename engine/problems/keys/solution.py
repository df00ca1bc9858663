from collections import deque

rows, columns = map(int, input().split())
maze = [input() for _ in range(rows)]
cells = "".join(maze)
assert 1 <= rows <= 50 and 1 <= columns <= 50
assert all(len(row) == columns for row in maze) and set(cells) <= set(".#abcdefABCDEF01")
assert cells.count("0") == 1 and "1" in cells

r, c = divmod(cells.index("0"), columns)
seen = {(r, c, 0)}
queue = deque([(r, c, 0, 0)])
answer = -1
while queue:
    r, c, keys, moves = queue.popleft()
    if maze[r][c] == "1":
        answer = moves
        break
    for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
        if not (0 <= y < rows and 0 <= x < columns) or maze[y][x] == "#":
            continue
        cell, held = maze[y][x], keys
        if cell in "abcdef":
            held |= 1 << "abcdef".index(cell)
        if cell in "ABCDEF" and not held >> "ABCDEF".index(cell) & 1:
            continue
        if (y, x, held) not in seen:
            seen.add((y, x, held))
            queue.append((y, x, held, moves + 1))
print(answer)
