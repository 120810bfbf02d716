// mistake: gives up after 25 moves
// label: small
// fails on: "1\n\n1 2 3\n4 5 6\n7 8 0\n8 6 7\n2 5 4\n3 0 1\n"
#include <stdio.h>
#include <stdlib.h>
int b[9], home[9];
int dist(int p, int q) { return abs(p / 3 - q / 3) + abs(p % 3 - q % 3); }
int search(int gap, int last, int left) {
    int need = 0, ok = 0;
    for (int i = 0; i < 9; i++) if (b[i]) need += dist(i, home[b[i]]);
    if (need == 0 || need > left) return need == 0;
    for (int i = 0; i < 9 && !ok; i++) {
        if (i == last || dist(i, gap) != 1) continue;
        b[gap] = b[i]; b[i] = 0;
        ok = search(i, gap, left - 1);
        b[i] = b[gap]; b[gap] = 0;
    }
    return ok;
}
int main() {
    int t, x, gap = 0, d;
    for (scanf("%d", &t); t--;) {
        for (int i = 0; i < 9; i++) { scanf("%d", b + i); if (!b[i]) gap = i; }
        for (int i = 0; i < 9; i++) { scanf("%d", &x); home[x] = i; }
        for (d = 0; d <= 25 && !search(gap, -1, d); d++);
        printf("%d\n", d > 25 ? -1 : d);
    }
}
