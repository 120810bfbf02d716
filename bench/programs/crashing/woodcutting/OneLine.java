// mistake: parses a line of two numbers as one
import java.io.*;
public class OneLine {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String line;
        while ((line = br.readLine()) != null) {
            int n = Integer.parseInt(line); // breaks here
            long m = Long.parseLong(br.readLine()), sum = 0, best = 0;
            long[] h = java.util.Arrays.stream(br.readLine().split(" ")).mapToLong(Long::parseLong).sorted().toArray();
            for (int k = 1; k <= n; k++) { sum += h[n - k]; best = Math.max(best, (sum - m) / k); }
            System.out.println(best);
        }
    }
}
