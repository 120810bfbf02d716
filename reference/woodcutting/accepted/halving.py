"""Binary search on the saw height."""

import sys


def highest_saw(heights: list[int], needed: int) -> int:
    enough, too_high = 0, max(heights)
    while too_high - enough > 1:
        middle = (enough + too_high) // 2
        if sum(height - middle for height in heights if height > middle) >= needed:
            enough = middle
        else:
            too_high = middle
    return enough


def main() -> None:
    while line := sys.stdin.readline():
        _, needed = map(int, line.split())
        heights = list(map(int, sys.stdin.readline().split()))
        print(highest_saw(heights, needed))


if __name__ == "__main__":
    main()
