// mistake: the table is filled for N below 10 only
// label: small
// fails on: "10\n1\n0\n"
#include <stdio.h>
#include <stdlib.h>
int q[12], res[12];
void put(int k, int n) {
    if (k == n) { res[n]++; return; }
    for (q[k] = 0; q[k] < n; q[k]++) {
        int i = 0;
        while (i < k && q[i] != q[k] && abs(q[i] - q[k]) != k - i) i++;
        if (i == k) put(k + 1, n);
    }
}
int main() {
    int n;
    for (n = 1; n < 10; n++) put(0, n);
    while (scanf("%d", &n) == 1 && n) printf("%d\n", res[n]);
    return 0;
}
