import sys
from random import randint, seed

seed(int(sys.argv[1]))
t = randint(1, 5)
print(t)
for _ in range(t):
    n = randint(5, 20)
    print(n)
    print(*[randint(-100, 100) for _ in range(n)])
