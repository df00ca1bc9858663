import heapq

case = 0
while n := int(input()):
    cave = [list(map(int, input().split())) for _ in range(n)]
    assert 2 <= n <= 125 and all(len(row) == n and 0 <= min(row) and max(row) <= 9 for row in cave)

    cost = {(0, 0): cave[0][0]}
    heap = [(cost[0, 0], 0, 0)]
    while heap:
        paid, r, c = heapq.heappop(heap)
        if paid > cost[r, c]:
            continue
        for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= y < n and 0 <= x < n and paid + cave[y][x] < cost.get((y, x), 10**9):
                cost[y, x] = paid + cave[y][x]
                heapq.heappush(heap, (cost[y, x], y, x))
    case += 1
    print(f"Problem {case}: {cost[n - 1, n - 1]}")
