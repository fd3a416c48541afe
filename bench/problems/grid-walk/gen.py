import sys
from random import choices, randint, sample, seed

seed(int(sys.argv[1]))
h, w = randint(3, 9), randint(3, 9)
g = choices('...#', k=h * w)
s, t = sample(range(h * w), 2)
g[s], g[t] = 'S', 'G'
print(h, w)
for i in range(h):
    print(''.join(g[i * w:(i + 1) * w]))
