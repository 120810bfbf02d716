// mistake: the answer 0 is never tried, and the previous answer stays
// label: small
// fails on: "2 5\n3 3\n1 1\n9\n2 5\n3 3\n"
#include <stdio.h>
long long h[1000001], m, ans;
int n;
int main(void)
{
    while (scanf("%d %lld", &n, &m) != EOF) {
        long long low = 1, high = 1000000000;
        for (int i = 1; i <= n; i++) scanf("%lld", &h[i]);
        while (low <= high) {
            long long mid = (low + high) >> 1, sum = 0;
            for (int i = 1; i <= n; i++)
                if (h[i] > mid) sum += h[i] - mid;
            if (sum >= m) { ans = mid; low = mid + 1; }
            else high = mid - 1;
        }
        printf("%lld\n", ans);
    }
    return 0;
}
