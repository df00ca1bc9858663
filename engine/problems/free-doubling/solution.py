from collections import deque

start, goal = map(int, input().split())
assert 0 <= start <= 100_000 and 0 <= goal <= 100_000

# One place past both ends is enough: a longer overshoot never pays.
last = max(start, goal) + 1
time = {start: 0}
queue = deque([start])
while queue:
    x = queue.popleft()
    if x == goal:
        break
    for y, cost in (x - 1, 1), (x + 1, 1), (2 * x, 0):
        if 0 <= y <= last and (y not in time or time[x] + cost < time[y]):
            time[y] = time[x] + cost
            if cost == 0:
                queue.appendleft(y)
            else:
                queue.append(y)
print(time[goal])
