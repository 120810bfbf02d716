# mistake: the gap is counted among the inversions
# label: small
# fails on: "1\n\n1 2 3\n4 5 6\n7 0 8\n1 2 3\n4 5 6\n7 8 0\n"
import sys
NEAR = [[j for j in range(9) if abs(i // 3 - j // 3) + abs(i % 3 - j % 3) == 1] for i in range(9)]

def parity(s):
    return sum(s[i] > s[j] for j in range(9) for i in range(j)) % 2

def moves(a, b):
    if parity(a) != parity(b):
        return -1
    one, two = {a}, {b}
    for d in range(32):
        if one & two:
            return d
        one, two = two, {s.replace(s[j], 'x').replace('0', s[j]).replace('x', '0')
                         for s in one for j in NEAR[s.index('0')]}
    return -1

data = ''.join(sys.stdin.read().split()[1:])
for k in range(0, len(data), 18):
    print(moves(data[k:k + 9], data[k + 9:k + 18]))
