import io
import os
from heapq import heappop, heappush

input = io.BytesIO(os.read(0, os.fstat(0).st_size or 1 << 26)).readline
n, m = int(input()), int(input())
into = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    into[v].append((u, w))
source, target = map(int, input().split())
# Backwards, so that ties go another way than in the engine.
heap, after = [(0, -target, None)], {}
while source not in after:
    cost, v, following = heappop(heap)
    if -v not in after:
        after[-v] = following
        for u, w in into[-v]:
            heappush(heap, (cost + w, -u, -v))
way = [source]
while way[-1] != target:
    way.append(after[way[-1]])
print(cost, len(way), *way)
