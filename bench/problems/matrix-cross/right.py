# Largest sum of the cells in one row and one column, the shared cell counted once.
h, w = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(h)]
print(max(sum(a[i]) + sum(a[k][j] for k in range(h) if k != i) for i in range(h) for j in range(w)))
