// Dynamic programming from the bottom row up; the path follows the sums from the top.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Triangle {
  public static void main(String[] args) throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    int rows = Integer.parseInt(input.readLine());
    int[][] best = new int[rows][];
    for (int row = 0; row < rows; row++) {
      StringTokenizer values = new StringTokenizer(input.readLine());
      best[row] = new int[row + 1];
      for (int position = 0; position <= row; position++) {
        best[row][position] = Integer.parseInt(values.nextToken());
      }
    }

    for (int row = rows - 2; row >= 0; row--) {
      for (int position = 0; position <= row; position++) {
        best[row][position] += Math.max(best[row + 1][position], best[row + 1][position + 1]);
      }
    }

    StringBuilder path = new StringBuilder("1");
    int position = 0;
    for (int row = 1; row < rows; row++) {
      if (best[row][position + 1] > best[row][position]) {
        position++;
      }
      path.append(' ').append(position + 1);
    }
    System.out.println(best[0][0]);
    System.out.println(path);
  }
}
