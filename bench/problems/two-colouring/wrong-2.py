n, m = map(int, input().split())
colour = [0] * (n + 1)
ok = True
for _ in range(m):
    u, v = map(int, input().split())
    if not colour[u]:
        colour[u] = -colour[v] or 1
    if not colour[v]:
        colour[v] = -colour[u]
    if colour[u] == colour[v]:
        ok = False
print('Yes' if ok else 'No')
