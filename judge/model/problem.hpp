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
enum class Aggregation { pass_fail, sum, min };

struct Group {
  std::string name;
  double max_score = 0;
  Aggregation aggregation = Aggregation::pass_fail;
  std::vector<std::string> requires_pass;  // earlier groups
};

enum class Feedback { never, after_failing, always };

struct Test {
  std::string name;
  std::size_t group = 0;
  Blob input;
  Blob answer;
  std::vector<std::string> arguments;
  std::vector<std::string> checker_arguments;
  Feedback feedback = Feedback::never;  // when a student may see more than the verdict
  std::string hint;
};

struct Problem {
  std::string uuid;
  std::map<std::string, std::string> titles;  // by natural language
  std::vector<std::string> keywords;
  std::map<std::string, Blob> documents;  // statements, editorials and attachments, by path
  std::vector<std::string> languages;     // those allowed; empty for all
  ProblemLimits limits;
  CompareMode compare = CompareMode::icpc;
  std::optional<Source> checker;
  // Set for a scored problem: how the scores of the groups after the first combine.
  std::optional<Group> scoring;
  std::vector<Group> groups;  // the first holds the samples
  std::vector<Test> tests;    // in the order of judging

  double time_factor(const std::string& language) const {
    return limits.time_factors.contains(language) ? limits.time_factors.at(language) : 1;
  }
  Allowance allowance_for(const std::string& language) const {
    return {from_seconds(seconds(limits.run.time) * time_factor(language)), limits.run.memory,
            limits.run.output};
  }
};

}  // namespace gavel
