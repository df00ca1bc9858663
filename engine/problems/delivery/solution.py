import heapq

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


def solution(N, road, K):
    assert 1 <= N <= 50 and 1 <= len(road) <= 2000 and 1 <= K <= 500_000
    assert all(u != v and 1 <= w <= 10_000 for u, v, w in road)
    near = [[] for _ in range(N + 1)]
    for u, v, w in road:
        near[u].append((v, w))
        near[v].append((u, w))
    dist = dijkstra(near, 1)
    assert INF not in dist[1:]
    return sum(d <= K for d in dist)
