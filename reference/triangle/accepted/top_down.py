"""Dynamic programming from the top down, then a walk back up from the best cell of the last row.

It breaks ties to the right, so its path often differs from the reference's.
"""


def main() -> None:
    rows = int(input())
    # best[row][position] is the largest sum that ends there; a -1 pads each end of a row.
    best = [[-1, int(input()), -1]]
    for _ in range(rows - 1):
        above = best[-1]
        values = map(int, input().split())
        sums = [value + max(left, right) for value, left, right in zip(values, above, above[1:])]
        best.append([-1, *sums, -1])

    total, position = max((value, index) for index, value in enumerate(best[-1]))
    path = [position]
    for above in reversed(best[:-1]):
        if above[position - 1] > above[position]:
            position -= 1
        path.append(position)
    print(total)
    print(*reversed(path))


if __name__ == "__main__":
    main()
