n = int(input())
p = [int(x) - 1 for x in input().split()]
best = 1
for i in range(n):
    j, size = p[i], 1
    while j != i:
        j = p[j]
        size += 1
    best = max(best, size)
print(best)
