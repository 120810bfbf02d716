// mistake: the table starts at N = 1 but is indexed by N
// label: small
// fails on: "4\n"
#include <stdio.h>
int r[16] = {1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184};
int main() { int n; scanf("%d", &n); printf("%d\n", r[n]); return 0; }
