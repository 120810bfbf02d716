// mistake: knight's steps modulo N work only for some N
// label: small
// fails on: "16\n"
import java.util.*;
public class Knight {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        if (n == 2 || n == 3) { System.out.println(-1); return; }
        int m = n == 4 ? 5 : n;
        StringBuilder sb = new StringBuilder();
        for (int i = 1; i <= n; i++) sb.append((2 * i - 1) % m + 1).append(' ');
        System.out.println(sb);
    }
}
