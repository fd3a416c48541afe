import sys
from random import randint, sample, seed

seed(int(sys.argv[1]))
n = randint(6, 12)
m = randint(0, n + 3)
print(n, m)
for u, v in sample([(u, v) for v in range(1, n + 1) for u in range(1, v)], m):
    print(u, v)
