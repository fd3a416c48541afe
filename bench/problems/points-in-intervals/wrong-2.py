from bisect import bisect_right

n, m = map(int, input().split())
x = list(map(int, input().split()))
for _ in range(m):
    left, right = map(int, input().split())
    lo, hi = 0, n - 1
    while lo < hi:
        mid = (lo + hi) // 2
        if x[mid] < left:
            lo = mid + 1
        else:
            hi = mid
    print(bisect_right(x, right) - lo)
