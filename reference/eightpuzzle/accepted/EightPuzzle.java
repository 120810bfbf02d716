// IDA*: a depth-first search that cuts off every branch whose moves plus Manhattan distance exceed
// a bound, repeated with a growing bound. It needs the parity test in order to end.

import java.util.Scanner;

public class EightPuzzle {
  private static final int CELLS = 9;

  private final int[] board;
  private final int[] home = new int[CELLS];

  private EightPuzzle(int[] start, int[] goal) {
    board = start;
    for (int cell = 0; cell < CELLS; cell++) {
      home[goal[cell]] = cell;
    }
  }

  private static int cellsApart(int from, int to) {
    return Math.abs(from / 3 - to / 3) + Math.abs(from % 3 - to % 3);
  }

  private static int parity(int[] tiles) {
    int inversions = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      for (int later = cell + 1; later < CELLS; later++) {
        if (tiles[later] != 0 && tiles[later] < tiles[cell]) {
          inversions++;
        }
      }
    }
    return inversions % 2;
  }

  private boolean search(int gap, int previousGap, int estimate, int movesLeft) {
    if (estimate > movesLeft) {
      return false;
    }
    if (estimate == 0) {
      return true;
    }
    for (int cell = 0; cell < CELLS; cell++) {
      if (cell == previousGap || cellsApart(cell, gap) != 1) {
        continue;
      }
      int tile = board[cell];
      int change = cellsApart(gap, home[tile]) - cellsApart(cell, home[tile]);
      board[gap] = tile;
      board[cell] = 0;
      if (search(cell, gap, estimate + change, movesLeft - 1)) {
        return true;
      }
      board[cell] = tile;
      board[gap] = 0;
    }
    return false;
  }

  private int fewestMoves() {
    int gap = 0;
    int estimate = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      if (board[cell] == 0) {
        gap = cell;
      } else {
        estimate += cellsApart(cell, home[board[cell]]);
      }
    }
    // Each move changes the estimate by one, so the answer has the estimate's parity.
    int bound = estimate;
    while (!search(gap, -1, estimate, bound)) {
      bound += 2;
    }
    return bound;
  }

  private static int[] readBoard(Scanner input) {
    int[] tiles = new int[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      tiles[cell] = input.nextInt();
    }
    return tiles;
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    for (int cases = input.nextInt(); cases > 0; cases--) {
      int[] start = readBoard(input);
      int[] goal = readBoard(input);
      boolean possible = parity(start) == parity(goal);
      System.out.println(possible ? new EightPuzzle(start, goal).fewestMoves() : -1);
    }
  }
}
