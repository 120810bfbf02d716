// method: builds the line with +=
// label: quadratic
import java.util.Scanner;
public class Concat {
    static String run(int from, int n) {
        String s = "";
        for (int i = from; i <= n; i += 2) s += i + " ";
        return s;
    }
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        if (n == 2 || n == 3) System.out.println(-1);
        else if (n % 6 == 2) System.out.println(run(2, n) + "3 1 " + run(7, n) + "5");
        else if (n % 6 == 3) System.out.println(run(4, n) + "2 " + run(5, n) + "1 3");
        else System.out.println(run(2, n) + run(1, n));
    }
}
