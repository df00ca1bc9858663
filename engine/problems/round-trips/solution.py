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


n, m, host = map(int, input().split())
roads = [tuple(map(int, input().split())) for _ in range(m)]
assert 1 <= host <= n <= 1000 and 1 <= m <= 10_000
assert len({(u, v) for u, v, w in roads if u != v and 1 <= w <= 100}) == m

forward = [[] for _ in range(n + 1)]
backward = [[] for _ in range(n + 1)]
for u, v, w in roads:
    forward[u].append((v, w))
    backward[v].append((u, w))
home, there = dijkstra(forward, host), dijkstra(backward, host)
assert INF not in home[1:] + there[1:]
print(max(there[u] + home[u] for u in range(1, n + 1)))
