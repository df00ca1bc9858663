n = int(input())
heights = [list(map(int, input().split())) for _ in range(n)]
assert 2 <= n <= 100 and all(len(row) == n and 1 <= min(row) and max(row) <= 100 for row in heights)

best = 0
for level in range(max(map(max, heights))):
    dry = {(r, c) for r in range(n) for c in range(n) if heights[r][c] > level}
    count = 0
    while dry:
        count += 1
        stack = [dry.pop()]
        while stack:
            r, c = stack.pop()
            for cell in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
                if cell in dry:
                    dry.remove(cell)
                    stack.append(cell)
    best = max(best, count)
print(best)
