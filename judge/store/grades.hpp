// Credits, and the marks and overrides that people give.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/grade.hpp"
#include "judge/store/database.hpp"

namespace gavel::store {

using Ids = std::vector<std::int64_t>;

struct TaskCredit {
  std::int64_t user = 0;
  std::string problem;
  Credit credit;
};

// From the submissions of these users, or of all; as they would be once `rejudge` is applied.
std::vector<TaskCredit> work_out_credits(Database& database, const Assignment& assignment,
                                         const std::optional<Ids>& users,
                                         std::optional<std::int64_t> rejudge = std::nullopt);
// Works them out and stores them.
void settle_credits(Database& database, const Assignment& assignment,
                    const std::optional<Ids>& users = std::nullopt);

// Has an entry for each of `users`.
std::map<std::int64_t, Work> find_work(Database& database, std::int64_t assignment,
                                       const Ids& users);

// Without a ruling, these remove the one that stands.
void set_mark(Database& database, std::int64_t assignment, std::int64_t user,
              std::int64_t criterion, const std::optional<Ruling>& ruling);
void set_override(Database& database, std::int64_t assignment, std::int64_t user,
                  const std::string& problem, const std::optional<Ruling>& ruling);
// Nothing if nobody has a mark for it.
std::optional<double> highest_mark(Database& database, std::int64_t assignment,
                                   std::int64_t criterion);

std::optional<double> highest_override(Database& database, std::int64_t assignment,
                                       const std::string& problem);

// How many of an assignment's submissions have one result.
struct Tally {
  std::string problem;
  std::int64_t version_id = 0;
  std::string verdict;
  std::string failed_test;
  std::int64_t count = 0;
};

std::vector<Tally> list_tallies(Database& database, std::int64_t assignment);

}  // namespace gavel::store
