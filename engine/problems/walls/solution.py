from collections import deque

width, height = map(int, input().split())
rooms = [input() for _ in range(height)]
broken = {(0, 0): 0}
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for y, x in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
        # First sight is final here, since every way into a cell costs the same.
        if 0 <= y < height and 0 <= x < width and (y, x) not in broken:
            broken[y, x] = broken[r, c] + int(rooms[y][x])
            (queue.append if rooms[y][x] == "1" else queue.appendleft)((y, x))
print(broken[height - 1, width - 1])
