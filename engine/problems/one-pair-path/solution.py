import heapq
import sys

input = sys.stdin.readline
n, m = int(input()), int(input())
buses = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    buses[u].append((v, w))
source, target = map(int, input().split())

cost, before = {source: 0}, {}
heap = [(0, source)]
while heap:
    paid, u = heapq.heappop(heap)
    if paid > cost[u]:
        continue
    for v, w in buses[u]:
        if v not in cost or paid + w < cost[v]:
            cost[v], before[v] = paid + w, u
            heapq.heappush(heap, (cost[v], v))

way = [target]
while way[-1] != source:
    way.append(before[way[-1]])
print(cost[target])
print(len(way))
print(*reversed(way))
