n = int(input())
edges = [tuple(map(int, input().split())) for _ in range(n - 1)]
height = [0] * (n + 1)
best = 0
for parent, child in sorted(edges, reverse=True):
    best = max(best, height[parent] + height[child] + 1)
    height[parent] = max(height[parent], height[child] + 1)
print(best)
