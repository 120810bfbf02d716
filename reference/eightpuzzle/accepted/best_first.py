"""A* with the Manhattan distance of the tiles, after a parity test."""

import heapq
import sys
from itertools import combinations


def cells_apart(first: int, second: int) -> int:
    return abs(first // 3 - second // 3) + abs(first % 3 - second % 3)


NEIGHBOURS = [[cell for cell in range(9) if cells_apart(cell, gap) == 1] for gap in range(9)]


def parity(board: str) -> int:
    return sum(first > second for first, second in combinations(board.replace("0", ""), 2)) % 2


def fewest_moves(start: str, goal: str) -> int:
    if parity(start) != parity(goal):
        return -1
    distance = {tile: [cells_apart(cell, goal.index(tile)) for cell in range(9)] for tile in goal}
    estimate = sum(distance[tile][cell] for cell, tile in enumerate(start) if tile != "0")
    waiting = [(estimate, 0, start)]
    expanded: set[str] = set()
    while True:
        bound, moves, board = heapq.heappop(waiting)
        if board == goal:
            return moves
        if board in expanded:
            continue
        expanded.add(board)
        gap = board.index("0")
        for cell in NEIGHBOURS[gap]:
            tile = board[cell]
            moved = board.replace("0", "_").replace(tile, "0").replace("_", tile)
            change = distance[tile][gap] - distance[tile][cell]
            heapq.heappush(waiting, (bound + 1 + change, moves + 1, moved))


def main() -> None:
    digits = "".join(sys.stdin.read().split()[1:])
    for first in range(0, len(digits), 18):
        print(fewest_moves(digits[first:first + 9], digits[first + 9:first + 18]))


if __name__ == "__main__":
    main()
