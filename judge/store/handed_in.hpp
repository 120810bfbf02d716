// The programs that students handed in, to compare with each other.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/store/database.hpp"

namespace gavel::store {

struct HandedIn {
  std::int64_t id = 0;
  std::int64_t user_id = 0;
  std::string user;
  std::string full_name;
  std::int64_t assignment = 0;
  std::string course;
  std::string time_zone;
  std::string language;
  Timestamp submitted;
  std::string source;
};

// For each assignment with the problem and each student: the submission that counts, or else their
// latest. With them, those of `also` that are to the problem and for an assignment. Oldest first.
std::vector<HandedIn> list_handed_in(Database& database, const std::string& problem,
                                     const std::vector<std::int64_t>& also = {});

}  // namespace gavel::store
