// Backtracking over the rows from the top and the columns from the left.

import java.util.Scanner;

public class QueensList {
  private static boolean isSafe(int[] columns, int row, int column) {
    for (int above = 0; above < row; above++) {
      if (columns[above] == column || Math.abs(columns[above] - column) == row - above) {
        return false;
      }
    }
    return true;
  }

  private static void listPlacements(int[] columns, int row, StringBuilder output) {
    if (row == columns.length) {
      for (int i = 0; i < columns.length; i++) {
        output.append('(').append(i + 1).append(',').append(columns[i]).append(")\n");
      }
      output.append('\n');
      return;
    }
    for (int column = 1; column <= columns.length; column++) {
      if (isSafe(columns, row, column)) {
        columns[row] = column;
        listPlacements(columns, row + 1, output);
      }
    }
  }

  public static void main(String[] args) {
    int size = new Scanner(System.in).nextInt();
    StringBuilder output = new StringBuilder();
    listPlacements(new int[size], 0, output);
    System.out.print(output);
  }
}
