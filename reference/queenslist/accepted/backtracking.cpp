// Backtracking: fill the rows from the top and try the columns from the left. That visits the
// placements in lexicographic order, so each is printed as soon as it is found.
// Time: O(N^2 * N!). Space: O(N).
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

// Tells whether a queen can stand in this column of the next row.
bool is_safe(const std::vector<int>& columns, int column) {
  int rows_apart = static_cast<int>(columns.size());
  for (const int other : columns) {
    if (other == column || std::abs(other - column) == rows_apart) {
      return false;
    }
    --rows_apart;
  }
  return true;
}

// Prints every placement that begins with `columns`.
void list_placements(int size, std::vector<int>& columns) {
  if (static_cast<int>(columns.size()) == size) {
    for (int row = 1; row <= size; ++row) {
      std::printf("(%d,%d)\n", row, columns[row - 1]);
    }
    std::printf("\n");
    return;
  }
  for (int column = 1; column <= size; ++column) {
    if (is_safe(columns, column)) {
      columns.push_back(column);
      list_placements(size, columns);
      columns.pop_back();
    }
  }
}

}  // namespace

int main() {
  int size = 0;
  if (std::scanf("%d", &size) != 1) {
    return 1;
  }
  std::vector<int> columns;
  list_placements(size, columns);
}
