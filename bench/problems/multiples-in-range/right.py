# Number of multiples of K from L to R inclusive.
lo, hi, k = map(int, input().split())
print(len(range(lo + (-lo) % k, hi + 1, k)))
