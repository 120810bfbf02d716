// mistake: the recursion never marks a column as used
import java.util.Scanner;
public class Endless {
    static int all;
    static long go(int cols, int l, int r) {
        if (cols == all) return 1;
        long sum = 0;
        for (int free = all & ~(cols | l | r); free != 0; free &= free - 1) {
            int b = free & -free;
            sum += go(cols & b, (l | b) << 1, (r | b) >> 1); // breaks here
        }
        return sum;
    }
    public static void main(String[] args) {
        all = (1 << new Scanner(System.in).nextInt()) - 1;
        System.out.println(go(0, 0, 0));
    }
}
