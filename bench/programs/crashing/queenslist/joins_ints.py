# mistake: joins numbers as if they were strings
from itertools import permutations
n = int(input())
for p in permutations(range(1, n + 1)):
    if len({c + r for r, c in enumerate(p)}) == n == len({c - r for r, c in enumerate(p)}):
        for square in enumerate(p, 1):
            print('(' + ','.join(square) + ')')  # breaks here
        print()
