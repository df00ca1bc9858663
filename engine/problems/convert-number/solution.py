from collections import deque


def solution(x, y, n):
    assert 1 <= x <= y <= 1_000_000 and 1 <= n < y
    steps = {x: 0}
    queue = deque([x])
    while queue and y not in steps:
        number = queue.popleft()
        for made in number + n, 2 * number, 3 * number:
            if made <= y and made not in steps:
                steps[made] = steps[number] + 1
                queue.append(made)
    return steps.get(y, -1)
