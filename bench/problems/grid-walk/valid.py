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

def string(chars, lo, hi):
    w = words()
    need(len(w) == 1 and lo <= len(w[0]) <= hi and re.fullmatch('[' + chars + ']*', w[0]))
    return w[0]

lines = sys.stdin.read().split('\n')[::-1]
need(lines.pop(0) == '')
h, w = line((1, 500), (1, 500))
g = ''.join(string('.#SG', w, w) for _ in range(h))
need(g.count('S') == 1 and g.count('G') == 1)
need(not lines)
