import sys
from random import randint, seed

seed(int(sys.argv[1]))
lo = randint(0, 1000)
print(lo, randint(lo, 2000), randint(1, 50))
