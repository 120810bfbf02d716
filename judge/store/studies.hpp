// The work for idle time: explanations, and the suspects of strength checks. Each result is a JSON
// object. Nothing marks one as under way, so what a stop cuts short is simply done again.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/store/database.hpp"

namespace gavel::store {

// Puts those that are not done at the front of the queue, in this order.
void queue_explanations(Database& database, std::int64_t judging,
                        const std::vector<Study>& studies);
// With nothing for one that waits.
std::map<Study, std::optional<std::string>> explanations_of(Database& database,
                                                            std::int64_t judging);

// A mutant of the reference solver, or else an accepted submission.
struct Suspect {
  std::int64_t id = 0;
  std::int64_t submission = 0;
  std::int64_t line = 0;
  std::string before;
  std::string after;
  std::string source;
  std::string result;  // empty while it waits
};

struct StrengthCheck {
  std::int64_t id = 0;
  std::int64_t version = 0;
  Timestamp started;
  std::vector<Suspect> suspects;  // without their sources
};

// It replaces the user's earlier check of the problem.
void start_strength_check(Database& database, std::int64_t user, const std::string& problem,
                          std::int64_t version_id, const std::vector<Suspect>& suspects);
std::optional<StrengthCheck> find_strength_check(Database& database, std::int64_t user,
                                                 const std::string& problem);

struct StudyJob {
  std::int64_t id = 0;
  Study study = Study::strength;
  std::int64_t version_id = 0;
  std::int64_t submission = 0;  // 0 for a mutant
  std::int64_t parent = 0;      // the judging, or the strength check
  std::string source;           // of a mutant
};

// The first `most`: explanations, the newest first, since someone may be waiting; then suspects.
std::vector<StudyJob> waiting_studies(Database& database, std::size_t most);
void finish_study(Database& database, const StudyJob& job, const std::string& result);

}  // namespace gavel::store
