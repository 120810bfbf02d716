// mistake: the steps do not fit their buffer
#include <stdio.h>
#include <stdlib.h>
int main() {
    int T, n;
    char s[101];
    scanf("%d", &T);
    for (int k = 1; k <= T; k++) {
        scanf("%d", &n);
        scanf("%s", s); // breaks here
        int x = 0, y = 0, q = 0, far = 0;
        for (char *p = s; *p; p++) {
            x += (*p == 'E') - (*p == 'W'); y += (*p == 'N') - (*p == 'S'); q += *p == '?';
            if (abs(x) + q > far) far = abs(x) + q;
            if (abs(y) + q > far) far = abs(y) + q;
        }
        printf("Case #%d: %d\n", k, far > n / 2 ? 0 : n / 2 - far);
    }
}
