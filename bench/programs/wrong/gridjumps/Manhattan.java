// mistake: adds both offsets instead of taking the larger
// label: small
// fails on: "1\n9\nEN\n"
import java.util.Scanner;
public class Manhattan {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        for (int k = 1; k <= t; k++) {
            int half = sc.nextInt() / 2, x = 0, y = 0, q = 0, far = 0;
            for (char c : sc.next().toCharArray()) {
                if (c == 'E') x++;
                if (c == 'W') x--;
                if (c == 'N') y++;
                if (c == 'S') y--;
                if (c == '?') q++;
                far = Math.max(far, Math.abs(x) + Math.abs(y) + q);
            }
            System.out.println("Case #" + k + ": " + Math.max(0, half - far));
        }
    }
}
