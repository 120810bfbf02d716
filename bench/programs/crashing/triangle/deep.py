# mistake: recursion deeper than Python allows
from functools import lru_cache
n = int(input())
rows = [list(map(int, input().split())) for _ in range(n)]

@lru_cache(maxsize=None)
def best(i, j):
    return 0 if i == n else rows[i][j] + max(best(i + 1, j), best(i + 1, j + 1))  # breaks here

print(best(0, 0))
j = 0
for i in range(n):
    print(j + 1, end=' ')
    j += best(i + 1, j + 1) > best(i + 1, j)
