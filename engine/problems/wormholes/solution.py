cases = int(input())
assert 1 <= cases <= 5
for _ in range(cases):
    n, m, w = map(int, input().split())
    lines = [tuple(map(int, input().split())) for _ in range(m + w)]
    assert 1 <= n <= 500 and 1 <= m <= 2500 and 1 <= w <= 200
    assert all(1 <= u <= n and 1 <= v <= n and 0 <= t <= 10_000 for u, v, t in lines)
    edges = lines[:m] + [(v, u, t) for u, v, t in lines[:m]] + [(u, v, -t) for u, v, t in lines[m:]]

    # Every place starts at 0, so that a cycle is found wherever it lies.
    dist = [0] * (n + 1)
    for _ in range(n):
        changed = False
        for u, v, t in edges:
            if dist[u] + t < dist[v]:
                dist[v] = dist[u] + t
                changed = True
        if not changed:
            break
    print("YES" if changed else "NO")
