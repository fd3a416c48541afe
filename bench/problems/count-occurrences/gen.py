import sys
from random import choice, choices, randint, seed

seed(int(sys.argv[1]))
letters = choice(['ab', 'abc', 'abcdefghijklmnopqrstuvwxyz'])
print(''.join(choices(letters, k=randint(10, 40))))
print(''.join(choices(letters, k=randint(1, 5))))
