// method: backtracking that scans the earlier rows
// label: exponential
import java.util.Scanner;
public class Scan {
    static int count(int[] q, int row) {
        if (row == q.length) return 1;
        int total = 0;
        next:
        for (int c = 0; c < q.length; c++) {
            for (int r = 0; r < row; r++) if (q[r] == c || Math.abs(q[r] - c) == row - r) continue next;
            q[row] = c;
            total += count(q, row + 1);
        }
        return total;
    }
    public static void main(String[] args) {
        System.out.println(count(new int[new Scanner(System.in).nextInt()], 0));
    }
}
