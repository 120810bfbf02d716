#pragma once

#include <optional>
#include <string>

#include "judge/sheets/columns.hpp"
#include "judge/sheets/roster.hpp"

namespace gavel::sheets {

RosterRow student_in(const Line& line, const Columns& columns);
// The first thing that is wrong with that row, taken by itself.
std::optional<std::string> fault_in(const RosterRow& student, const Line& line,
                                    const Columns& columns);

}  // namespace gavel::sheets
