import sys
from random import randint, seed

seed(int(sys.argv[1]))
n, m = randint(8, 25), randint(3, 12)
print(n, m)
print(*sorted(randint(0, 100) for _ in range(n)))
for _ in range(m):
    print(*sorted(randint(0, 100) for _ in range(2)))
