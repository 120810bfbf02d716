"""A second construction, whose placements differ from the reference's.

An even board gets a staircase of knight's moves and its copy under a half turn. That leaves the
main diagonal empty, so an odd board takes one more queen in the corner.
"""


def place_queens(size: int) -> list[int]:
    if size % 2 == 1:
        return place_queens(size - 1) + [size]
    half = size // 2
    first = half - 1 if size % 6 == 2 else 1
    top = [(first + 2 * row) % size + 1 for row in range(half)]
    return top + [size + 1 - column for column in reversed(top)]


def main() -> None:
    size = int(input())
    print(-1 if size in (2, 3) else " ".join(map(str, place_queens(size))))


if __name__ == "__main__":
    main()
