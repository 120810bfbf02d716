// Depth-first search with three occupancy arrays, run once for each size before reading.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class QueensTable {
  private static final int MAX_SIZE = 10;

  private final int size;
  private final boolean[] columnTaken = new boolean[MAX_SIZE];
  private final boolean[] risingTaken = new boolean[2 * MAX_SIZE];
  private final boolean[] fallingTaken = new boolean[2 * MAX_SIZE];

  private QueensTable(int size) {
    this.size = size;
  }

  private int countPlacements(int row) {
    if (row == size) {
      return 1;
    }
    int count = 0;
    for (int column = 0; column < size; column++) {
      int rising = row + column;
      int falling = row - column + size;
      if (!columnTaken[column] && !risingTaken[rising] && !fallingTaken[falling]) {
        columnTaken[column] = risingTaken[rising] = fallingTaken[falling] = true;
        count += countPlacements(row + 1);
        columnTaken[column] = risingTaken[rising] = fallingTaken[falling] = false;
      }
    }
    return count;
  }

  public static void main(String[] args) throws IOException {
    int[] placements = new int[MAX_SIZE + 1];
    for (int size = 1; size <= MAX_SIZE; size++) {
      placements[size] = new QueensTable(size).countPlacements(0);
    }

    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    StringBuilder output = new StringBuilder();
    for (String line = input.readLine(); !line.equals("0"); line = input.readLine()) {
      output.append(placements[Integer.parseInt(line)]).append('\n');
    }
    System.out.print(output);
  }
}
