// mistake: a digit of the table is mistyped
// label: small
// fails on: "9\n9\n0\n"
#include <iostream>
int main() {
  int t[] = {0, 1, 0, 0, 2, 10, 4, 40, 92, 325, 724}, n;
  while (std::cin >> n && n) std::cout << t[n] << std::endl;
}
