"""Depth-first search with three occupancy lists; each size is searched at most once."""

import sys
from functools import cache


@cache
def count_placements(size: int) -> int:
    column_taken = [False] * size
    rising_taken = [False] * (2 * size)
    falling_taken = [False] * (2 * size)

    def search(row: int) -> int:
        if row == size:
            return 1
        count = 0
        for column in range(size):
            rising, falling = row + column, row - column + size
            if not (column_taken[column] or rising_taken[rising] or falling_taken[falling]):
                column_taken[column] = rising_taken[rising] = falling_taken[falling] = True
                count += search(row + 1)
                column_taken[column] = rising_taken[rising] = falling_taken[falling] = False
        return count

    return search(0)


def main() -> None:
    for line in sys.stdin:
        size = int(line)
        if size == 0:
            break
        print(count_placements(size))


if __name__ == "__main__":
    main()
