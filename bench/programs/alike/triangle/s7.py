from sys import stdin


def main() -> None:
    _, *rows = ([*map(int, line.split())] for line in stdin if line.strip())
    table = [rows.pop()]
    while rows:
        under = table[-1]
        table.append([v + max(a, b) for v, a, b in zip(rows.pop(), under, under[1:])])

    (top,) = table.pop()
    at = 0
    steps = [at]
    for row in reversed(table):
        at += row[at + 1] > row[at]
        steps.append(at)

    print(top)
    print(*(step + 1 for step in steps))


main()
