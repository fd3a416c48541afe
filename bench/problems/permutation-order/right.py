# Fewest applications of P, at least one, that put every item back in its place.
n = int(input())
p = [int(x) - 1 for x in input().split()]
now, steps = p, 1
while now != list(range(n)):
    now = [p[x] for x in now]
    steps += 1
print(steps)
