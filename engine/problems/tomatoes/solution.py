import sys

width, height, *box = map(int, sys.stdin.buffer.read().split())
layer = [at for at, value in enumerate(box) if value == 1]
days = -1
while layer:
    days += 1
    following = []
    for at in layer:
        for to in (at - width, at + width, at - 1 if at % width else -1, at + 1 if (at + 1) % width else -1):
            if 0 <= to < len(box) and box[to] == 0:
                box[to] = 1
                following.append(to)
    layer = following
print(-1 if 0 in box else days)
