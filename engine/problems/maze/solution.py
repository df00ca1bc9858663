_, _, *rows = open(0).read().split()
free = {(r, c) for r, row in enumerate(rows) for c, digit in enumerate(row) if digit == "1"}
layer, cells = {(0, 0)}, 1
while (len(rows) - 1, len(rows[0]) - 1) not in layer:
    free -= layer
    layer = {p for r, c in layer for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))} & free
    cells += 1
print(cells)
