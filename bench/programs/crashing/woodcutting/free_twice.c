// mistake: frees the array in the loop and again after it
#include <stdio.h>
#include <stdlib.h>
int down(const void *a, const void *b) { return *(const int *)b - *(const int *)a; }
int main() {
    int n, *h = NULL;
    long long m;
    while (scanf("%d%lld", &n, &m) == 2) {
        h = malloc(n * sizeof(int));
        for (int i = 0; i < n; i++) scanf("%d", h + i);
        qsort(h, n, sizeof(int), down);
        long long s = 0, best = 0;
        for (int i = 0; i < n; i++) { s += h[i]; if ((s - m) / (i + 1) > best) best = (s - m) / (i + 1); }
        printf("%lld\n", best);
        free(h);
    }
    free(h); // breaks here
    return 0;
}
