# method: binary search with a plain loop
# label: linear
import sys
lines = sys.stdin.read().splitlines()
for head, row in zip(lines[::2], lines[1::2]):
    m = int(head.split()[1])
    trees = [int(x) for x in row.split()]
    lo, hi = 0, 10 ** 9
    while lo < hi:
        mid = (lo + hi + 1) // 2
        wood = 0
        for t in trees:
            wood += max(0, t - mid)
        if wood >= m:
            lo = mid
        else:
            hi = mid - 1
    print(lo)
