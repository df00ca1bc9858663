import heapq
import sys

input = sys.stdin.readline
INF = float("inf")


def dijkstra(near, start):
    dist = [INF] * len(near)
    dist[start] = 0
    heap = [(0, start)]
    while heap:
        d, u = heapq.heappop(heap)
        if d > dist[u]:
            continue
        for v, w in near[u]:
            if d + w < dist[v]:
                dist[v] = d + w
                heapq.heappush(heap, (dist[v], v))
    return dist


n, limit, r = map(int, input().split())
items = [0, *map(int, input().split())]
roads = [tuple(map(int, input().split())) for _ in range(r)]
assert 1 <= n <= 100 and 1 <= limit <= 15 and 1 <= r <= 100 and len(items) == n + 1
assert all(u != v for u, v, w in roads)
assert all(1 <= count <= 30 for count in items[1:]) and all(1 <= min(road) and road[2] <= 15 for road in roads)

near = [[] for _ in range(n + 1)]
for u, v, w in roads:
    near[u].append((v, w))
    near[v].append((u, w))
sums = [sum(count for count, d in zip(items, dijkstra(near, start)) if d <= limit) for start in range(1, n + 1)]
print(max(sums))
