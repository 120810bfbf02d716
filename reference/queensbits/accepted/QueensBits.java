// The plain search on bit masks: one bit for each attacked square of the current row.

import java.util.Scanner;

public class QueensBits {
  private static int countPlacements(int all, int columns, int left, int right) {
    if (columns == all) {
      return 1;
    }
    int count = 0;
    int free = all & ~(columns | left | right);
    while (free != 0) {
      int queen = Integer.lowestOneBit(free);
      free ^= queen;
      count += countPlacements(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return count;
  }

  public static void main(String[] args) {
    int size = new Scanner(System.in).nextInt();
    System.out.println(countPlacements((1 << size) - 1, 0, 0, 0));
  }
}
