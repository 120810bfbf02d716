# mistake: the table of steps lacks the question mark
STEP = {'E': (1, 0), 'W': (-1, 0), 'N': (0, 1), 'S': (0, -1)}

def walk(steps):
    x = y = q = 0
    for c in steps:
        dx, dy = STEP[c]  # breaks here
        x, y, q = x + dx, y + dy, q + (c == '?')
        yield max(abs(x), abs(y)) + q

for k in range(1, int(input()) + 1):
    n = int(input())
    print("Case #{}: {}".format(k, max(0, n // 2 - max(walk(input())))))
