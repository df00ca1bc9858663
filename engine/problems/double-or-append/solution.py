from collections import deque

a, b = map(int, input().split())
assert 1 <= a < b <= 10**9

# No number can be made in two ways, so nothing has to be marked.
queue = deque([(a, 1)])
answer = -1
while queue:
    x, length = queue.popleft()
    if x == b:
        answer = length
        break
    queue.extend((y, length + 1) for y in (2 * x, 10 * x + 1) if y <= b)
print(answer)
