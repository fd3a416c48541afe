import re
import sys

def need(ok):
    if not ok:
        sys.exit(1)

def words():
    need(lines)
    s = lines.pop()
    return s.split(' ') if s else []

def num(s, lo, hi):
    need(re.fullmatch('0|-?[1-9][0-9]{0,19}', s) and lo <= int(s) <= hi)
    return int(s)

def line(*bounds):
    w = words()
    need(len(w) == len(bounds))
    return [num(s, lo, hi) for s, (lo, hi) in zip(w, bounds)]

lines = sys.stdin.read().split('\n')[::-1]
need(lines.pop(0) == '')
t, = line((1, 10000))
total = 0
for _ in range(t):
    n, = line((1, 200000))
    total += n
    need(total <= 200000)
    line(*[(-10 ** 9, 10 ** 9)] * n)
need(not lines)
