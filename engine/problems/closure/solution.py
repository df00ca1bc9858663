n = int(input())
reach = [list(map(int, input().split())) for _ in range(n)]
assert 1 <= n <= 100 and all(len(row) == n and set(row) <= {0, 1} and row[u] == 0 for u, row in enumerate(reach))

# Floyd-Warshall with "and" and "or" in the place of a sum and a minimum.
for k in range(n):
    for i in range(n):
        if reach[i][k]:
            reach[i] = [a | b for a, b in zip(reach[i], reach[k])]
for row in reach:
    print(*row)
