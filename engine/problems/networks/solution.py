def solution(n, computers):
    assert 1 <= n <= 200 and len(computers) == n and computers == [list(row) for row in zip(*computers)]
    assert all(computers[u][u] == 1 and set(computers[u]) <= {0, 1} for u in range(n))
    seen = [False] * n

    def visit(u):
        seen[u] = True
        for v in range(n):
            if computers[u][v] and not seen[v]:
                visit(v)

    count = 0
    for start in range(n):
        if not seen[start]:
            count += 1
            visit(start)
    return count
