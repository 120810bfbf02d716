# mistake: prints (column,row)
# label: small
# fails on: "4\n"
def go(cols):
    r = len(cols)
    if r == n:
        for i, c in enumerate(cols, 1):
            print("(%d,%d)" % (c, i))
        print()
    for c in range(1, n + 1):
        if all(c != d and abs(c - d) != r - i for i, d in enumerate(cols)):
            go(cols + [c])

n = int(input())
go([])
