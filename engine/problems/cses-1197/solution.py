def solve():
    n, m = map(int, input().split())
    edges = [tuple(map(int, input().split())) for _ in range(m)][::-1]
    dist, parent = [0] * (n + 1), [0] * (n + 1)
    for _ in range(n):
        last = 0
        for u, v, w in edges:
            if dist[u] + w < dist[v]:
                dist[v], parent[v], last = dist[u] + w, u, v
        if not last:
            return print("NO")
    for _ in range(n):
        last = parent[last]
    cycle = [last, parent[last]]
    while cycle[-1] != last:
        cycle.append(parent[cycle[-1]])
    print("YES", *reversed(cycle))


solve()
