// A right program that ends in system("pause"), a habit from Windows. On Linux the command does not
// exist, the call fails without touching standard output, and the program is accepted.
#include <array>
#include <cstdlib>
#include <iostream>

namespace {

void place(int size, int row, std::array<int, 10>& columns) {
  if (row > size) {
    for (int i = 1; i <= size; ++i) {
      std::cout << '(' << i << ',' << columns[i] << ")\n";
    }
    std::cout << '\n';
    return;
  }
  for (int column = 1; column <= size; ++column) {
    bool safe = true;
    for (int above = 1; above < row && safe; ++above) {
      safe = columns[above] != column && std::abs(columns[above] - column) != row - above;
    }
    if (safe) {
      columns[row] = column;
      place(size, row + 1, columns);
    }
  }
}

}  // namespace

int main() {
  int size = 0;
  std::cin >> size;
  std::array<int, 10> columns{};
  place(size, 1, columns);
  system("pause");
}
