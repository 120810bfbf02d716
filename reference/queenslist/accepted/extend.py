"""Backtracking as a generator, which yields the placements in lexicographic order."""

from collections.abc import Iterator


def placements(size: int, columns: list[int]) -> Iterator[list[int]]:
    row = len(columns)
    if row == size:
        yield columns
        return
    for column in range(1, size + 1):
        if all(abs(other - column) not in (0, row - above) for above, other in enumerate(columns)):
            yield from placements(size, columns + [column])


def main() -> None:
    for columns in placements(int(input()), []):
        for row, column in enumerate(columns, start=1):
            print(f"({row},{column})")
        print()


if __name__ == "__main__":
    main()
