// method: insertion sort
// label: quadratic
#include <stdio.h>
int h[1000001];
int main() {
    int n; long long m;
    while (scanf("%d%lld", &n, &m) == 2) {
        for (int i = 0; i < n; i++) {
            int x, j = i;
            scanf("%d", &x);
            for (; j > 0 && h[j - 1] < x; j--) h[j] = h[j - 1];
            h[j] = x;
        }
        long long s = 0, best = 0;
        for (int i = 0; i < n; i++) { s += h[i]; if ((s - m) / (i + 1) > best) best = (s - m) / (i + 1); }
        printf("%lld\n", best);
    }
}
