# Fewest steps from S to G between side-adjacent cells that are not #, or -1.
h, w = map(int, input().split())
g = {(i, j): c for i in range(h) for j, c in enumerate(input()) if c != '#'}
seen = {p for p in g if g[p] == 'S'}
for steps in range(h * w):
    if any(g[p] == 'G' for p in seen):
        print(steps)
        break
    seen |= {p for i, j in seen for p in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)) if p in g}
else:
    print(-1)
