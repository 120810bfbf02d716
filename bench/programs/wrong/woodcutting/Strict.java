// mistake: wants more than M, not at least M
// label: small
// fails on: "1 2\n5\n"
import java.io.*;
public class Strict {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        while (in.nextToken() != StreamTokenizer.TT_EOF) {
            int[] h = new int[(int) in.nval];
            in.nextToken();
            long m = (long) in.nval;
            for (int i = 0; i < h.length; i++) { in.nextToken(); h[i] = (int) in.nval; }
            int lo = 0, hi = 1000000000;
            while (lo + 1 < hi) {
                int mid = (lo + hi) / 2;
                long s = 0;
                for (int x : h) s += Math.max(0, x - mid);
                if (s > m) lo = mid; else hi = mid;
            }
            System.out.println(lo);
        }
    }
}
