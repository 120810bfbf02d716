// method: reads with Scanner and sorts a list
// label: linear
import java.util.*;
public class Boxed {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int n = in.nextInt();
            long m = in.nextLong(), sum = 0, best = 0;
            List<Integer> h = new ArrayList<>();
            for (int i = 0; i < n; i++) h.add(in.nextInt());
            h.sort(Collections.reverseOrder());
            for (int i = 0; i < n; i++) { sum += h.get(i); best = Math.max(best, (sum - m) / (i + 1)); }
            System.out.println(best);
        }
    }
}
