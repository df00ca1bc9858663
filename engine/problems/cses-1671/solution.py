import heapq
import sys
import threading


def main():
    n, m, *rest = map(int, open("/dev/stdin").read().split())
    out = [[] for _ in range(n + 1)]
    for u, v, w in zip(rest[::3], rest[1::3], rest[2::3]):
        out[u].append((v, w))
    dist, done, heap = {1: 0}, set(), [(0, 1)]
    while heap:
        _, u = heapq.heappop(heap)
        if u in done:
            continue
        done.add(u)
        for v, w in out[u]:
            total = dist[u] + w
            if v not in dist or total < dist[v]:
                dist[v] = total
                heapq.heappush(heap, (total, v))
    print(*(dist[v] for v in range(1, n + 1)))


sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
