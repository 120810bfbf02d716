#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/base/file_store.hpp"
#include "judge/grading/config.hpp"
#include "judge/problem/package.hpp"
#include "judge/problem/tree.hpp"

namespace gavel {

// What the user says in place of the package.
struct Overrides {
  std::optional<Duration> time;
  std::optional<Bytes> memory;
  std::optional<CompareMode> compare;
};

// From the texts given for time-limit, memory-limit and compare. Throws an Error for a wrong one.
Overrides parse_overrides(const std::map<std::string, std::string>& given);

struct FoundProblem {
  std::string name;
  std::function<Package()> read;      // throws an Error that concerns only this problem
  std::optional<std::string> remark;  // a warning about the whole set
};

// Every problem in the tree, whatever its format. Throws an Error if there is none.
std::vector<FoundProblem> find_problems(const Tree& tree, const FileStore& store,
                                        const Config& config, const Overrides& overrides = {});

// Throws an Error unless there is exactly one.
Package read_only_problem(const Tree& tree, const FileStore& store, const Config& config,
                          const Overrides& overrides = {});

}  // namespace gavel
