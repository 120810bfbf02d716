// After each step the player can be max(|x|, |y|) + choices from the middle along one axis.

import java.util.Scanner;

public class GridJumps {
  private static int closestToBorder(int size, String steps) {
    int x = 0;
    int y = 0;
    int choices = 0;
    int farthest = 0;
    for (char step : steps.toCharArray()) {
      switch (step) {
        case 'E' -> x++;
        case 'W' -> x--;
        case 'N' -> y++;
        case 'S' -> y--;
        default -> choices++;
      }
      farthest = Math.max(farthest, Math.max(Math.abs(x), Math.abs(y)) + choices);
    }
    return Math.max(0, size / 2 - farthest);
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    int cases = input.nextInt();
    for (int number = 1; number <= cases; number++) {
      int size = input.nextInt();
      System.out.println("Case #" + number + ": " + closestToBorder(size, input.next()));
    }
  }
}
