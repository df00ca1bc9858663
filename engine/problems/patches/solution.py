for _ in range(int(input())):
    columns, rows, k = map(int, input().split())
    bed = [[False] * 50 for _ in range(50)]
    points = [tuple(map(int, input().split())) for _ in range(k)]
    assert 1 <= rows <= 50 and 1 <= columns <= 50 and k == len(set(points)) >= 1
    assert all(0 <= c < columns and 0 <= r < rows for c, r in points)
    for c, r in points:
        bed[r][c] = True

    seen = set()
    count = 0
    for start in [(r, c) for r in range(rows) for c in range(columns)]:
        if not bed[start[0]][start[1]] or start in seen:
            continue
        count += 1
        seen.add(start)
        stack = [start]
        while stack:
            r, c = stack.pop()
            for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
                if 0 <= y < rows and 0 <= x < columns and bed[y][x] and (y, x) not in seen:
                    seen.add((y, x))
                    stack.append((y, x))
    print(count)
