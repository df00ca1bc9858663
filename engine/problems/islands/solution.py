def solution(maps):
    rows, columns = len(maps), len(maps[0])
    assert 3 <= rows <= 100 and 3 <= columns <= 100
    assert all(len(row) == columns and set(row) <= set("X123456789") for row in maps)
    land = {(r, c): int(cell) for r, row in enumerate(maps) for c, cell in enumerate(row) if cell != "X"}
    sums = []
    for start in list(land):
        if start not in land:
            continue
        total = land.pop(start)
        stack = [start]
        while stack:
            r, c = stack.pop()
            for cell in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
                if cell in land:
                    total += land.pop(cell)
                    stack.append(cell)
        sums.append(total)
    return sorted(sums) or [-1]
