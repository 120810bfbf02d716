# method: sums the tallest k trees anew for every k
# label: quadratic
import sys
rows = [list(map(int, line.split())) for line in sys.stdin]
for (n, m), h in zip(rows[::2], rows[1::2]):
    h.sort(reverse=True)
    print(max((sum(h[:k]) - m) // k for k in range(1, n + 1)))
