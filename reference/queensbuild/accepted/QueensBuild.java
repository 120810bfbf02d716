// Even columns, then odd ones, with a few of them moved when N mod 6 is 2 or 3.

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;
import java.util.StringJoiner;

public class QueensBuild {
  private static List<Integer> placeQueens(int size) {
    List<Integer> evens = new ArrayList<>();
    List<Integer> odds = new ArrayList<>();
    for (int column = 1; column <= size; column++) {
      (column % 2 == 0 ? evens : odds).add(column);
    }
    if (size % 6 == 2) {
      Collections.swap(odds, 0, 1);
      Collections.rotate(odds.subList(2, odds.size()), -1);
    } else if (size % 6 == 3) {
      Collections.rotate(evens, -1);
      Collections.rotate(odds, -2);
    }
    evens.addAll(odds);
    return evens;
  }

  public static void main(String[] args) {
    int size = new Scanner(System.in).nextInt();
    if (size == 2 || size == 3) {
      System.out.println(-1);
      return;
    }
    StringJoiner output = new StringJoiner(" ");
    for (int column : placeQueens(size)) {
      output.add(Integer.toString(column));
    }
    System.out.println(output);
  }
}
