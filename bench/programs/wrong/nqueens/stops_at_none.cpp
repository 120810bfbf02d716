// mistake: stops at the first answer of 0, not the first N of 0
// label: small
// fails on: "2\n4\n0\n"
#include <cstdio>
const int ways[11] = {0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724};
int main() {
  int n;
  while (scanf("%d", &n) == 1 && ways[n]) printf("%d\n", ways[n]);
}
