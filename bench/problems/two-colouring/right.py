# Yes if two colours can be given to the vertices so that every edge joins different ones.
n, m = map(int, input().split())
edges = [[int(x) - 1 for x in input().split()] for _ in range(m)]
ok = any(all((c >> u ^ c >> v) & 1 for u, v in edges) for c in range(1 << n))
print('Yes' if ok else 'No')
