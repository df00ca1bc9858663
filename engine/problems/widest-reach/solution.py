import sys

input = sys.stdin.readline
n, m = map(int, input().split())
pairs = [tuple(map(int, input().split())) for _ in range(m)]
assert 1 <= n <= 10_000 and 1 <= m <= 100_000 and all(1 <= a <= n and 1 <= b <= n for a, b in pairs)

readers = [[] for _ in range(n + 1)]
for a, b in pairs:
    readers[b].append(a)

# A search from each vertex. One that has been searched from already hands over all that it reached,
# as the bits of a number, which is what makes this fast enough in Python.
reach = [0] * (n + 1)
for start in sorted(range(1, n + 1), key=lambda u: -len(readers[u])):
    seen, bits, stack = {start}, 0, [start]
    while stack:
        u = stack.pop()
        if reach[u]:
            bits |= reach[u]
        elif not bits >> u & 1:
            bits |= 1 << u
            fresh = [v for v in readers[u] if v not in seen]
            seen.update(fresh)
            stack += sorted(fresh, key=lambda v: reach[v] > 0)
    reach[start] = bits

counts = [bin(bits).count("1") for bits in reach]
most = max(counts)
print(*[u for u in range(1, n + 1) if counts[u] == most])
