// A problem that is ready to judge: plain data that names every file by its hash.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/common/units.hpp"

namespace gavel {

// No problem may allow more.
inline constexpr Bytes kLargestSource = MiB(1);

struct Blob {
  std::string hash;
  Bytes size;

  bool operator==(const Blob&) const = default;
};

// A program before it is compiled.
struct Source {
  std::string language;
  std::map<std::string, Blob> files;
  std::string entry;  // the file that holds the main program
};

struct Allowance {
  Duration time{};
  Bytes memory;
  Bytes output;
};

struct ProblemLimits {
  Allowance run{{}, MiB(2048), MiB(8)};
  Allowance compile{std::chrono::seconds(20), MiB(2048), MiB(128)};
  Allowance checker{std::chrono::seconds(60), MiB(2048), MiB(8)};
  Bytes code = KiB(128);
  std::map<std::string, double> time_factors;  // by language
};

enum class CompareMode { icpc, tokens, lines, exact };

// How a checker or interactor is called and how it answers; docs/checkers.md has the table.
enum class Convention {
  kattis,
  testlib,
  testlib_fraction,
  testlib_percent,
  hustoj,
  hustoj_percent,
  qduoj,
  syzoj,
  lemon
};

struct JuryProgram {
  Source source;
  Convention convention = Convention::kattis;
};

enum class Aggregation { pass_fail, sum, min, max, average, grader };
// How a legacy group's own verdict follows from those of its parts.
enum class Acceptance { first_error, worst_error, always };

// Groups form a tree whose root is the first. A parent comes before its children.
struct Group {
  std::string name;
  std::size_t parent = 0;
  Aggregation aggregation = Aggregation::sum;
  std::optional<double> max_score;
  std::vector<std::string> requires_pass;  // groups that are judged earlier
  bool counts = true;                      // toward its parent
  bool stops_at_failure = false;
  Acceptance acceptance = Acceptance::first_error;
  bool accept_if_any = false;
  double reject_score = 0;
  std::vector<std::string> grader_arguments;
};

enum class Feedback { never, after_failing, always };

struct Test {
  std::string name;
  std::size_t group = 0;
  Blob input;
  Blob answer;
  std::optional<double> points = 0;  // for passing; without any, the checker must give them
  std::vector<std::string> arguments;
  std::vector<std::string> checker_arguments;
  std::map<std::string, Blob> files;  // for the working folder
  Duration time{};                    // these two replace the problem's limits, unless 0
  Bytes memory;
  Feedback feedback = Feedback::never;  // when a student may see more than the verdict
  std::string hint;
};

// What the problem adds to a submission.
struct Supplement {
  std::map<std::string, Blob> files;
  std::string before;
  std::string after;
};

// How to make new tests of any size, for a problem that has opted in to explanations.
struct Probing {
  using Arguments = std::vector<std::string>;

  std::map<std::string, Source> programs;  // the next three name these
  std::string generator;
  std::string solver;
  std::map<std::string, int> validators;                 // the exit code for a valid input
  std::map<std::string, Arguments> validator_arguments;  // by name; "" for all
  std::vector<Arguments> calls;                          // with {size} and {seed}
  std::vector<Arguments> timed_calls;
  std::vector<Source> witnesses;  // accepted submissions, which a new test must not reject
  std::int64_t smallest = 1;
  std::int64_t largest = 1;
};

struct Problem {
  std::string uuid;
  std::map<std::string, std::string> titles;  // by natural language
  std::vector<std::string> keywords;
  std::map<std::string, Blob> documents;  // statements, editorials and attachments, by path
  std::vector<std::string> languages;     // those allowed; empty for all
  ProblemLimits limits;
  std::string input_file;  // these two replace the standard streams, unless empty
  std::string output_file;
  std::map<std::string, Supplement> supplements;  // by language; "" for the rest

  CompareMode compare = CompareMode::icpc;
  std::optional<JuryProgram> checker;
  std::optional<JuryProgram> interactor;
  int passes = 1;

  bool scored = false;
  bool open_scores = false;  // a checker may give more than a test's points
  std::optional<Source> grader;
  std::vector<Group> groups{Group()};
  std::vector<Test> tests;  // in the order of judging, those of each group together
  std::optional<Probing> probing;

  double time_factor(const std::string& language) const {
    return limits.time_factors.contains(language) ? limits.time_factors.at(language) : 1;
  }
  Allowance allowance_for(const std::string& language, const Test& test = {}) const {
    const Duration time = test.time == Duration() ? limits.run.time : test.time;
    return {from_seconds(seconds(time) * time_factor(language)),
            test.memory == Bytes() ? limits.run.memory : test.memory, limits.run.output};
  }
};

}  // namespace gavel
