#pragma once

#include <functional>

#include "judge/service/views.hpp"
#include "judge/sheets/table.hpp"

namespace gavel {

// How a table is to be saved.
struct Export {
  std::string format;                                     // csv or xlsx
  std::function<std::string(const std::string&)> worded;  // a heading, in the reader's language
  fs::path scratch;

  std::vector<Cell> heading(const std::vector<std::string>& words) const;
  Download save(const Table& table, const std::string& name) const;
};

Cell cell_of(std::optional<double> number);

}  // namespace gavel
