// mistake: the rows are never allocated
import java.util.Scanner;
public class NoRows {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] t = new int[n][];
        for (int i = 0; i < n; i++)
            for (int j = 0; j <= i; j++)
                t[i][j] = in.nextInt(); // breaks here
        for (int i = n - 2; i >= 0; i--)
            for (int j = 0; j <= i; j++) t[i][j] += Math.max(t[i + 1][j], t[i + 1][j + 1]);
        System.out.print(t[0][0] + "\n1");
        for (int i = 1, j = 0; i < n; i++) { if (t[i][j + 1] > t[i][j]) j++; System.out.print(" " + (j + 1)); }
    }
}
