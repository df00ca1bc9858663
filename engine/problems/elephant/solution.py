from collections import deque

start = tuple(map(int, input().split()))
king = tuple(map(int, input().split()))
moves = {start: 0}
queue = deque([start])
while queue:
    r, c = queue.popleft()
    for a, b in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        for turn in (1, -1):
            da, db = a or turn, b or turn
            passed = [(r + a, c + b), (r + a + da, c + b + db)]
            end = (r + a + 2 * da, c + b + 2 * db)
            if 0 <= end[0] < 10 and 0 <= end[1] < 9 and end not in moves and king not in passed:
                moves[end] = moves[r, c] + 1
                queue.append(end)
print(moves.get(king, -1))
