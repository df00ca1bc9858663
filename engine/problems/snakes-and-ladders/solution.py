from collections import deque

ladders, snakes = map(int, input().split())
jumps = [tuple(map(int, input().split())) for _ in range(ladders + snakes)]
assert 1 <= ladders <= 15 and 1 <= snakes <= 15 and all(1 < end < 100 for jump in jumps for end in jump)
assert all((a < b) == (at < ladders) for at, (a, b) in enumerate(jumps))
assert len({end for jump in jumps for end in jump}) == 2 * len(jumps)

leads_to = dict(jumps)
throws = {1: 0}
queue = deque([1])
while queue:
    here = queue.popleft()
    landings = range(here + 1, min(here + 6, 100) + 1)
    for end in [leads_to.get(square, square) for square in landings]:
        if end not in throws:
            throws[end] = throws[here] + 1
            queue.append(end)
print(throws[100])
