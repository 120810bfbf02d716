// The one pipeline: compile, then run and check each test.
#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "judge/grading/jury.hpp"
#include "judge/model/report.hpp"

namespace gavel {

// What one program did on tests, by their content, so that a test which several groups share runs
// once. Several workers may fill one.
class Outcomes {
 public:
  struct Entry {
    TestResult result;
    Check check;
  };

  std::optional<Entry> find(const std::string& key) const;
  void add(const std::string& key, const Entry& entry);

 private:
  mutable std::mutex mutex_;
  std::map<std::string, Entry> entries_;
};

struct Job {
  const Problem& problem;
  Source source;
  bool all_tests = false;  // also those that can no longer change the result
  // Once a test has timed out, later ones get only this long. Their TLE then proves nothing.
  std::optional<Duration> hurry;
  Outcomes* outcomes = nullptr;
  Procedure procedure;
  // Of each test's output. Without it, a report keeps little of those that nobody will study.
  std::optional<Bytes> kept_output;
};

// Hears of each test as it ends, in order, on the worker's thread.
using Progress = std::function<void(const TestResult&)>;

// Any fault of the judge or the problem gives JE. Throws only sandbox::Interrupted.
Report judge(Worker& worker, const Job& job, const Progress& progress = {});

// Makes it JE, for this reason.
Report blamed(Report report, const std::exception& fault);

// Changes with anything that can change what happens when an unscored job runs.
std::string key_of_runs(const Languages& languages, const Job& job);

// Gives the job's `outcomes` the tests that its program passed in `report`, on the problem as it
// was `before`, and that have not changed in any way since.
void carry_over(const Languages& languages, const Problem& before, const Report& report,
                const Job& job);

// Throws an Error if the problem or this machine cannot take this source at all.
void admit(const Problem& problem, const Language& language, std::string_view source);

}  // namespace gavel
