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


n, m = map(int, input().split())
roads = [tuple(map(int, input().split())) for _ in range(m)]
a, b = map(int, input().split())
assert 2 <= n <= 800 and m <= 200_000 and a != b and 1 <= a < n and 1 < b <= n
assert len({(min(u, v), max(u, v)) for u, v, w in roads if u != v and 1 <= w <= 1000}) == m

near = [[] for _ in range(n + 1)]
for u, v, w in roads:
    near[u].append((v, w))
    near[v].append((u, w))
from_a, from_b = dijkstra(near, a), dijkstra(near, b)
best = from_a[b] + min(from_a[1] + from_b[n], from_b[1] + from_a[n])
print(-1 if best == INF else best)
