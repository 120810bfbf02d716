// mistake: north is left out of the directions tried
// label: small
// fails on: "1\n9\nN?\n"
#include <stdio.h>
char s[1005];
int main() {
    int T, n;
    scanf("%d", &T);
    for (int t = 1; t <= T; t++) {
        scanf("%d%s", &n, s);
        int best = n / 2;
        for (int d = 0; d < 3; d++) {
            int left = n / 2;
            for (char *p = s; *p; p++) {
                if (*p == '?' || *p == "EWSN"[d]) left--;
                else if (*p == "WENS"[d]) left++;
                if (left >= 0 && left < best) best = left;
            }
        }
        printf("Case #%d: %d\n", t, best);
    }
}
