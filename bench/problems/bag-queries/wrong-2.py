from collections import Counter
from heapq import heappop, heappush

heap, gone = [], Counter()
for _ in range(int(input())):
    kind, *rest = input().split()
    if kind == 'add':
        heappush(heap, int(rest[0]))
    elif kind == 'del':
        gone[int(rest[0])] += 1
    else:
        while heap and gone[heap[0]]:
            gone[heappop(heap)] -= 1
        print(heap[0] if heap else -1)
