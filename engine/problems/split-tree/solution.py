def solution(n, wires):
    def side(start, without):
        seen, stack = {start}, [start]
        while stack:
            u = stack.pop()
            for v in near[u]:
                if v not in seen and (u, v) != without:
                    seen.add(v)
                    stack.append(v)
        return len(seen)

    near = [[] for _ in range(n + 1)]
    for u, v in wires:
        near[u].append(v)
        near[v].append(u)
    assert 2 <= n <= 100 and len(wires) == n - 1 and side(1, None) == n
    return min(abs(2 * side(u, (u, v)) - n) for u, v in wires)
