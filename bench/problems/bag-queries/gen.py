import sys
from random import choice, randint, seed

seed(int(sys.argv[1]))
q = randint(15, 40)
print(q)
for _ in range(q):
    x = randint(1, 20)
    print(choice([f'add {x}', f'add {x}', f'del {x}', 'ask']))
