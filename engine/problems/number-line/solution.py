from collections import deque

start, goal = map(int, input().split())
assert 0 <= start <= 100_000 and 0 <= goal <= 100_000

# One place past both ends is enough: a longer overshoot never pays.
last = max(start, goal) + 1
moves = {start: 0}
queue = deque([start])
while queue:
    x = queue.popleft()
    if x == goal:
        break
    for y in x - 1, x + 1, 2 * x:
        if 0 <= y <= last and y not in moves:
            moves[y] = moves[x] + 1
            queue.append(y)
print(moves[goal])
