"""The reference search in Python. It is right, but too slow for N = 15, and earns 60 points."""


def count_placements(full: int, columns: int, left: int, right: int) -> int:
    if columns == full:
        return 1
    count = 0
    free = full & ~(columns | left | right)
    while free:
        queen = free & -free
        free ^= queen
        count += count_placements(full, columns | queen, (left | queen) << 1, (right | queen) >> 1)
    return count


def main() -> None:
    size = int(input())
    total = 0
    for column in range((size + 1) // 2):
        queen = 1 << column
        count = count_placements((1 << size) - 1, queen, queen << 1, queen >> 1)
        total += count if 2 * column + 1 == size else 2 * count
    print(total)


if __name__ == "__main__":
    main()
