// A problem as its package declares it, before any of its programs has run.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/problem.hpp"

namespace gavel {

// Where a package pins the tests that it generates.
inline constexpr const char* kHashesFile = "generators/hashes.txt";

struct Call {
  std::string program;  // a key of Package::programs
  std::vector<std::string> arguments;
  std::string written;  // the file that a generator writes the input to, if not testcase.in
};

struct DeclaredTest {
  Test test;           // without its input and answer
  std::string origin;  // for messages: a file, or a file and line
  std::optional<Blob> input;
  std::optional<Blob> answer;
  std::vector<Call> generator;  // tried in turn until one succeeds
  std::optional<Call> solver;
  std::map<std::string, std::vector<std::string>> validator_arguments;  // by name; "" for all
};

// What a labelled submission must get on the tests that match a pattern.
struct Expectation {
  std::string tests = "*";
  std::vector<std::string> permitted;  // of AC, WA, TLE and RTE; empty for any
  std::vector<std::string> required;
  std::optional<std::pair<double, double>> score;
  std::string message;
  bool bounds_time_limit = false;
  // In a scored legacy package, a label is about the verdict that the graders give.
  std::string graded;
  bool partial = false;  // less than the full score

  bool permits(const std::string& code) const;
};

// What a 2025-09 label asks for.
std::optional<Expectation> label_expectation(const std::string& label);

struct LabelledSubmission {
  std::string path;  // within submissions/
  std::optional<Source> source;
  std::string skipped;  // why there is no source
  std::vector<Expectation> expectations;

  bool accepted() const;
};

struct Package {
  std::string name;
  std::string format;
  std::map<std::string, std::string>
      credits;      // keys of problem.yaml, as YAML, to keep in an export
  Problem problem;  // without its tests, and perhaps without its time limit
  bool output_limit_declared = false;
  Duration time_resolution = std::chrono::seconds(1);
  Duration least_time_limit{};  // for one that is derived
  double time_multiplier = 2;   // the time limit over the slowest accepted run, at least
  double time_margin = 1.5;     // a too slow submission over the time limit, at least

  std::vector<DeclaredTest> tests;
  std::map<std::string, Source> programs;  // generators, solvers and validators, by path
  std::map<std::string, int> validators;   // the exit code for a valid input, by program
  bool needs_validator = true;             // otherwise having none is worth no warning
  std::vector<LabelledSubmission> submissions;
  bool labelled = true;  // otherwise they are just attached, and one that passes is enough
  std::optional<std::map<std::string, std::string>> hashes;  // by path within data/
  std::vector<std::string> warnings;
};

}  // namespace gavel
