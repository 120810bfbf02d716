# method: searches again for every query
# label: linear
def count(full, c, left, right):
    if c == full:
        return 1
    total, free = 0, full & ~(c | left | right)
    while free:
        b = free & -free
        free ^= b
        total += count(full, c | b, (left | b) << 1, (right | b) >> 1)
    return total

for n in iter(lambda: int(input()), 0):
    print(count(2 ** n - 1, 0, 0, 0))
