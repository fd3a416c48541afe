h, w = map(int, input().split())
g = {(i, j): c for i in range(h) for j, c in enumerate(input()) if c != '#'}
INF = 10 ** 9
d = {p: 0 if g[p] == 'S' else INF for p in g}
for i, j in list(g) + list(g)[::-1]:
    for p in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
        d[i, j] = min(d[i, j], d.get(p, INF) + 1)
best = min(d[p] for p in g if g[p] == 'G')
print(best if best < INF else -1)
