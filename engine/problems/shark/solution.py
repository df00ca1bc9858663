import sys

input = sys.stdin.readline
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
r, c = next((i, j) for i in range(n) for j in range(n) if sea[i][j] == 9)
sea[r][c] = 0
size, eaten, clock = 2, 0, 0
while True:
    layer, seen, steps, food = [(r, c)], {(r, c)}, 0, []
    while layer and not food:
        following = []
        for i, j in layer:
            for y, x in ((i - 1, j), (i, j - 1), (i, j + 1), (i + 1, j)):
                if 0 <= y < n and 0 <= x < n and (y, x) not in seen and sea[y][x] <= size:
                    seen.add((y, x))
                    following.append((y, x))
        layer, steps = following, steps + 1
        food = [(y, x) for y, x in layer if 0 < sea[y][x] < size]
    if not food:
        print(clock)
        exit()
    r, c = min(food)
    sea[r][c] = 0
    clock += steps
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
