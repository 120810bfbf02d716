// Binary search on the saw height, with the wood added up in a long.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Woodcutting {
  private static long woodAbove(int[] heights, int saw) {
    long wood = 0;
    for (int height : heights) {
      wood += Math.max(0, height - saw);
    }
    return wood;
  }

  private static int highestSaw(int[] heights, long needed) {
    int enough = 0;
    int tooHigh = 1_000_000_000;
    while (tooHigh - enough > 1) {
      int middle = enough + (tooHigh - enough) / 2;
      if (woodAbove(heights, middle) >= needed) {
        enough = middle;
      } else {
        tooHigh = middle;
      }
    }
    return enough;
  }

  public static void main(String[] args) throws IOException {
    StreamTokenizer input =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    StringBuilder output = new StringBuilder();
    while (input.nextToken() != StreamTokenizer.TT_EOF) {
      int[] heights = new int[(int) input.nval];
      input.nextToken();
      long needed = (long) input.nval;
      for (int i = 0; i < heights.length; i++) {
        input.nextToken();
        heights[i] = (int) input.nval;
      }
      output.append(highestSaw(heights, needed)).append('\n');
    }
    System.out.print(output);
  }
}
