from collections import deque


def solution(begin, target, words):
    assert begin != target and 3 <= len(begin) <= 10 and 3 <= len(words) == len(set(words)) <= 50
    assert all(len(word) == len(begin) and word.islower() for word in [target, *words])
    changes = {begin: 0}
    queue = deque([begin])
    while queue:
        word = queue.popleft()
        for other in words:
            if other not in changes and sum(a != b for a, b in zip(word, other)) == 1:
                changes[other] = changes[word] + 1
                queue.append(other)
    return changes.get(target, 0)
