// Mistake: always prints the even columns and then the odd ones. Two queens share a diagonal when
// N mod 6 is 2 or 3, first at N = 8.
#include <cstdio>

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1) {
    return 1;
  }
  if (n == 2 || n == 3) {
    std::printf("-1\n");
    return 0;
  }
  for (int column = 2; column <= n; column += 2) {
    std::printf("%d ", column);
  }
  for (int column = 1; column <= n; column += 2) {
    std::printf("%d ", column);
  }
  std::printf("\n");
}
