n, k = map(int, input().split())
a = list(map(int, input().split()))
assert 2 <= n <= 2 * 10**5 and len(a) == n and all(1 <= x <= 10**9 for x in [k, *a])
