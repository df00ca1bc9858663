from collections import deque

start, goal = map(int, input().split())
assert 0 <= start <= 100_000 and 0 <= goal <= 100_000

# One place past both ends is enough: a longer overshoot never pays.
last = max(start, goal) + 1
before = {start: None}
queue = deque([start])
while goal not in before:
    x = queue.popleft()
    for y in x - 1, x + 1, 2 * x:
        if 0 <= y <= last and y not in before:
            before[y] = x
            queue.append(y)

way = [goal]
while way[-1] != start:
    way.append(before[way[-1]])
print(len(way) - 1)
print(*reversed(way))
