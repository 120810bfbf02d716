#include "judge/service/export.hpp"

#include <array>

#include "judge/model/text.hpp"

namespace gavel {

std::vector<Cell> Export::heading(const std::vector<std::string>& words) const {
  std::vector<Cell> cells;
  cells.reserve(words.size());
  for (const std::string& word : words) cells.emplace_back(worded(word));
  return cells;
}

Download Export::save(const Table& table, const std::string& name) const {
  constexpr std::array<std::string_view, 2> kFormats{"csv", "xlsx"};
  return {name + "." + format, choice_among(kFormats, format, "format") == 0
                                   ? to_csv(table)
                                   : to_xlsx(table, "Gavel", scratch)};
}

Cell cell_of(std::optional<double> number) {
  return number ? Cell(*number) : Cell();
}

}  // namespace gavel
