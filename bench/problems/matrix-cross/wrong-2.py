h, w = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(h)]
rows = [sum(r) for r in a]
cols = [sum(c) for c in zip(*a)]
i, j = rows.index(max(rows)), cols.index(max(cols))
print(rows[i] + cols[j] - a[i][j])
