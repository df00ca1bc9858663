from itertools import combinations

rows, columns = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(rows)]
cells = [(r, c) for r in range(rows) for c in range(columns)]
empty = {(r, c) for r, c in cells if room[r][c] == 0}
germs = [(r, c) for r, c in cells if room[r][c] == 2]
assert 3 <= rows <= 8 and 3 <= columns <= 8 and len(empty) >= 3 and 2 <= len(germs) <= 10
assert all(len(row) == columns and set(row) <= {0, 1, 2} for row in room)

best = 0
for walls in combinations(empty, 3):
    safe = empty.difference(walls)
    stack = list(germs)
    while stack and len(safe) > best:
        r, c = stack.pop()
        for cell in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if cell in safe:
                safe.remove(cell)
                stack.append(cell)
    best = max(best, len(safe))
print(best)
