import sys


def main():
    INF = 10**12
    n, m = map(int, sys.stdin.readline().split())
    edges = [tuple(map(int, line.split())) for line in sys.stdin]
    dist = [INF] * (n + 1)
    dist[1] = 0
    for _ in range(n):
        changed = False
        for u, v, w in edges:
            if dist[u] != INF and dist[u] + w < dist[v]:
                dist[v] = dist[u] + w
                changed = True
        if not changed:
            print(*(-1 if d == INF else d for d in dist[2:]), sep="\n")
            sys.exit(0)
    print(-1)


if __name__ == "__main__":
    main()
