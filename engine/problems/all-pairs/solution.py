n, m = int(input()), int(input())
INF = 10**9
dist = [[INF * (i != j) for j in range(n)] for i in range(n)]
for _ in range(m):
    u, v, w = map(int, input().split())
    dist[u - 1][v - 1] = min(dist[u - 1][v - 1], w)
for k, i, j in ((a, b, c) for a in range(n) for b in range(n) for c in range(n)):
    dist[i][j] = min(dist[i][j], dist[i][k] + dist[k][j])
for row in dist:
    print(*(0 if d == INF else d for d in row))
