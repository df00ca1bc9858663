n, low, high = map(int, input().split())
people = [list(map(int, input().split())) for _ in range(n)]
assert 1 <= n <= 50 and 1 <= low <= high <= 100
assert all(len(row) == n and 0 <= min(row) and max(row) <= 100 for row in people)

days = 0
while True:
    seen, unions = set(), []
    for start in [(r, c) for r in range(n) for c in range(n)]:
        if start in seen:
            continue
        seen.add(start)
        union = [start]
        for r, c in union:
            for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
                if 0 <= y < n and 0 <= x < n and (y, x) not in seen and low <= abs(people[y][x] - people[r][c]) <= high:
                    seen.add((y, x))
                    union.append((y, x))
        if len(union) > 1:
            unions.append(union)
    if not unions:
        break
    for union in unions:
        mean = sum(people[r][c] for r, c in union) // len(union)
        for r, c in union:
            people[r][c] = mean
    days += 1
assert days <= 2000
print(days)
