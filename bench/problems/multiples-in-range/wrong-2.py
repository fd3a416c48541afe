import math

lo, hi, k = map(int, input().split())
print(math.floor(hi / k) - math.ceil(lo / k) + 1)
