# mistake: rounds to nearest where it must round down
# label: small
# fails on: "3 1\n5 5 5\n"
import sys
it = iter(map(int, sys.stdin.buffer.read().split()))
for n in it:
    m = next(it)
    hs = sorted((next(it) for _ in range(n)), reverse=True) + [0]
    total = 0
    for k in range(1, n + 1):
        total += hs[k - 1]
        if total - k * hs[k] >= m:
            print(round((total - m) / k))
            break
