import re
import sys

def need(ok):
    if not ok:
        sys.exit(1)

def words():
    need(lines)
    s = lines.pop()
    return s.split(' ') if s else []

def string(chars, lo, hi):
    w = words()
    need(len(w) == 1 and lo <= len(w[0]) <= hi and re.fullmatch('[' + chars + ']*', w[0]))
    return w[0]

lines = sys.stdin.read().split('\n')[::-1]
need(lines.pop(0) == '')
string('a-z', 1, 1000)
string('a-z', 1, 1000)
need(not lines)
