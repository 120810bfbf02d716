// mistake: the array is far too short
#include <stdio.h>
int h[1000];
int main(void) {
    int n; long long m;
    while (scanf("%d %lld", &n, &m) == 2) {
        for (int i = 0; i < n; i++) {
            int x;
            scanf("%d", &x);
            h[i] = x; // breaks here
        }
        int ans = 0;
        for (int b = 1 << 29; b; b /= 2) {
            long long s = 0;
            for (int i = 0; i < n; i++) if (h[i] > ans + b) s += h[i] - ans - b;
            if (s >= m) ans += b;
        }
        printf("%d\n", ans);
    }
}
