JUMPS = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]
for _ in range(int(input())):
    side = int(input())
    layer = {tuple(map(int, input().split()))}
    goal = tuple(map(int, input().split()))
    before, moves = set(), 0
    while goal not in layer:
        reached = {(r + a, c + b) for r, c in layer for a, b in JUMPS if 0 <= r + a < side and 0 <= c + b < side}
        before, layer, moves = layer, reached - before, moves + 1
    print(moves)
