import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(10, 20)
print(count)
print(*(random.randrange(100) for _ in range(count)))
