// mistake: the path follows the numbers, not the best sums
// label: small
// fails on: "3\n1\n2 1\n0 0 9\n"
import java.io.*;
public class RawPath {
    static StreamTokenizer st = new StreamTokenizer(new BufferedInputStream(System.in));
    static int next() throws IOException { st.nextToken(); return (int) st.nval; }
    public static void main(String[] a) throws IOException {
        int n = next();
        int[][] v = new int[n + 1][n + 1], d = new int[n + 1][n + 1];
        for (int i = 0; i < n; i++) for (int j = 0; j <= i; j++) v[i][j] = next();
        for (int i = n - 1; i >= 0; i--)
            for (int j = 0; j <= i; j++) d[i][j] = v[i][j] + Math.max(d[i + 1][j], d[i + 1][j + 1]);
        System.out.println(d[0][0]);
        for (int i = 0, j = 0; i < n; i++) {
            System.out.print((j + 1) + " ");
            if (v[i + 1][j + 1] > v[i + 1][j]) j++;
        }
    }
}
