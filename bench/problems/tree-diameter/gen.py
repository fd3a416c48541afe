import sys
from random import randint, seed

seed(int(sys.argv[1]))
n = randint(10, 30)
print(n)
for v in range(2, n + 1):
    print(randint(1, v - 1), v)
