// mistake: the loop goes one character too far
import java.util.*;
public class LastChar {
    static int reach(String s) {
        int[] c = new int[128];
        int far = 0;
        for (int i = 0; i <= s.length(); i++) {
            c[s.charAt(i)]++; // breaks here
            far = Math.max(far, c['?'] + Math.max(Math.abs(c['E'] - c['W']), Math.abs(c['N'] - c['S'])));
        }
        return far;
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int k = 1, t = in.nextInt(); k <= t; k++)
            System.out.println("Case #" + k + ": " + Math.max(0, in.nextInt() / 2 - reach(in.next())));
    }
}
