import sys
from random import randint, seed

seed(int(sys.argv[1]))
h, w = randint(2, 7), randint(2, 7)
print(h, w)
for _ in range(h):
    print(*[randint(0, 100) for _ in range(w)])
