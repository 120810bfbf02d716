// method: tries every path
// label: exponential
#include <stdio.h>
#include <string.h>
int n, t[1000][1000], now[1000], keep[1000], best = -1;
void walk(int i, int j, int s) {
    now[i] = j + 1;
    s += t[i][j];
    if (i + 1 < n) { walk(i + 1, j, s); walk(i + 1, j + 1, s); }
    else if (s > best) { best = s; memcpy(keep, now, n * sizeof(int)); }
}
int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) for (int j = 0; j <= i; j++) scanf("%d", &t[i][j]);
    walk(0, 0, 0);
    printf("%d\n", best);
    for (int i = 0; i < n; i++) printf("%d ", keep[i]);
}
