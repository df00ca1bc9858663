from collections import deque

SIDES = [(-1, 0), (0, -1), (0, 1), (1, 0)]
n = int(input())
sea = {}
for r in range(n):
    for c, x in enumerate(input().split()):
        sea[r, c] = int(x)
shark = max(sea, key=sea.get)
sea[shark] = 0
size, eaten, seconds = 2, 0, 0

while True:
    dist, found = {shark: 0}, []
    queue = deque([shark])  #@ start
    while queue:
        u = queue.popleft()  #@ pop
        if found and dist[u] > dist[found[0]]:
            break
        if 0 < sea[u] < size:
            found.append(u)  #@ candidate
        if found:
            continue
        for dr, dc in SIDES:
            v = (u[0] + dr, u[1] + dc)
            if v not in sea:
                continue
            if sea[v] > size:
                continue  #@ too-big
            if v in dist:  #@ seen
                continue
            dist[v] = dist[u] + 1  #@ discover
            queue.append(v)
    if not found:
        break
    shark = min(found)  #@ choose-only choose-top choose-left
    seconds += dist[shark]
    sea[shark] = 0  #@ eat
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0  #@ grow

print(seconds)  #@ done
