import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.TreeMap;

/** Uses what solutions usually use, so that the class-data archives hold those classes. */
public final class Typical {
  private Typical() {}

  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(new BufferedReader(new InputStreamReader(System.in, "UTF-8")));
    final long whole = in.nextLong();
    final double real = in.nextDouble();
    List<String> words = new ArrayList<>(Arrays.asList(in.next().split("r")));
    new Scanner(System.in).hasNextInt();
    new StreamTokenizer(new StringReader("1")).nextToken();
    words.add(new StringTokenizer("1 2").nextToken());
    words.sort(Comparator.comparingInt(String::length));
    Map<String, Integer> counts = new TreeMap<>(new HashMap<>());
    for (String word : new ArrayDeque<>(new PriorityQueue<>(words))) {
      counts.merge(word, 1, (one, other) -> one + other);
    }
    PrintWriter out = new PrintWriter(System.out);
    out.println(whole + " " + counts + BigInteger.TEN.pow(2));
    out.printf("%d %.6f%n", Arrays.stream(new int[] {1, 2}).map(each -> each + 1).sum(), real);
    out.flush();
    System.out.println(whole);
  }
}
