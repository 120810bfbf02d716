"""Walks four times, once for each side, and spends every choice on a step towards that side."""

from itertools import accumulate


def farthest(steps: str, forward: str, backward: str) -> int:
    gain = {forward: 1, "?": 1, backward: -1}
    return max(accumulate((gain.get(step, 0) for step in steps), initial=0))


def main() -> None:
    for number in range(1, int(input()) + 1):
        size = int(input())
        steps = input()
        reach = max(farthest(steps, pair[0], pair[1]) for pair in ("EW", "WE", "NS", "SN"))
        print(f"Case #{number}: {max(0, size // 2 - reach)}")


if __name__ == "__main__":
    main()
