from collections import deque

start, goal = map(int, input().split())
assert 0 <= start <= 100_000 and 0 <= goal <= 100_000

# One place past both ends is enough: a longer overshoot never pays.
last = max(start, goal) + 1
moves, ways = {start: 0}, {start: 1}
queue = deque([start])
while queue:
    x = queue.popleft()
    if x == goal:
        break
    for y in x - 1, x + 1, 2 * x:
        if not 0 <= y <= last:
            continue
        if y not in moves:
            moves[y], ways[y] = moves[x] + 1, ways[x]
            queue.append(y)
        elif moves[y] == moves[x] + 1:
            ways[y] += ways[x]
print(moves[goal])
print(ways[goal])
