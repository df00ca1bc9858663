n = int(input())
picture = [input() for _ in range(n)]
assert 1 <= n <= 100 and all(len(row) == n and set(row) <= set("RGB") for row in picture)


def regions(colours):
    seen = set()
    count = 0
    for start in [(r, c) for r in range(n) for c in range(n)]:
        if start in seen:
            continue
        count += 1
        seen.add(start)
        stack = [start]
        while stack:
            r, c = stack.pop()
            for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
                if 0 <= y < n and 0 <= x < n and colours[y][x] == colours[r][c] and (y, x) not in seen:
                    seen.add((y, x))
                    stack.append((y, x))
    return count


print(regions(picture), regions([row.replace("G", "R") for row in picture]))
