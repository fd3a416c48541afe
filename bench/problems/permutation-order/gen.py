import sys
from random import randint, sample, seed

seed(int(sys.argv[1]))
n = randint(8, 25)
print(n)
print(*sample(range(1, n + 1), n))
