from math import inf

n, m, s = map(int, input().split())
adj = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    adj[u].append((v, w))
    adj[v].append((u, w))  #@ undirected

def less(i, j):
    u, v = heap[i], heap[j]
    return (dist[u], u) < (dist[v], v)

def swap(i, j):
    heap[i], heap[j] = heap[j], heap[i]
    at[heap[i]], at[heap[j]] = i, j

def sift_up(i):
    while i > 1 and less(i, i // 2):
        swap(i, i // 2)
        i = i // 2

def sift_down(i):
    while 2 * i <= size:
        j = 2 * i
        if j < size and less(j + 1, j):
            j += 1
        if less(i, j):
            break
        swap(i, j)
        i = j

dist = [inf] * (n + 1)
heap, size = list(range(n + 1)), n
at = list(range(n + 1))
dist[s] = 0
sift_up(at[s])  #@ start
while size:
    if dist[heap[1]] == inf:
        break  #@ rest
    u = heap[1]  #@ pop
    swap(1, size)
    size -= 1
    sift_down(1)
    for v, w in adj[u]:
        if dist[u] + w < dist[v]:  #@ keep
            dist[v] = dist[u] + w
            sift_up(at[v])  #@ improve

print(*dist[1:], sep="\n")  #@ done
