# mistake: repeated queries are answered once
# label: small
# fails on: "5\n5\n0\n"
import sys
KNOWN = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724]
answers = {n: KNOWN[n - 1] for n in map(int, sys.stdin) if n}
for value in answers.values():
    print(value)
