# For each interval, the number of points in it, both ends included.
n, m = map(int, input().split())
points = list(map(int, input().split()))
for _ in range(m):
    lo, hi = map(int, input().split())
    print(sum(lo <= x <= hi for x in points))
