import heapq
import sys

input = sys.stdin.readline
INF = sys.maxsize
n, m = map(int, input().split())
source = int(input())
out = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    out[u].append((v, w))
dist = [INF] * (n + 1)
dist[source] = 0
heap = [(0, source)]
while heap:
    d, u = heapq.heappop(heap)
    if d > dist[u]:
        continue
    for v, w in out[u]:
        if d + w < dist[v]:
            dist[v] = d + w
            heapq.heappush(heap, (d + w, v))
sys.stdout.write("\n".join("INF" if d == INF else str(d) for d in dist[1:]))
