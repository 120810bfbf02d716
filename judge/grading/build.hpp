#pragma once

#include <map>
#include <optional>
#include <string>

#include "judge/grading/worker.hpp"

namespace gavel {

// One command that turns files into more files, such as a compiler call.
struct Recipe {
  std::string toolchain;  // its identity
  std::map<std::string, Blob> files;
  Command command;  // may be empty
  std::vector<sandbox::Mount> mounts;

  std::string key() const;
};

struct Build {
  std::optional<std::string> folder;  // in the store, with the inputs; missing after a failure
  std::string log;
  std::optional<std::string> limit_passed;  // in words
};

std::optional<Build> find_build(const FileStore& store, const std::string& key);

// Runs the recipe in the sandbox, and caches a success under `key`. Hold that key's lock.
// `allowance.output` bounds the files written.
Build run_recipe(Worker& worker, const Recipe& recipe, const Allowance& allowance,
                 const std::string& key);

// For Gavel's own recipes: from the cache if possible, and a failure throws. Gives nothing only if
// `wait` is false and another worker is at it.
std::optional<Build> build_own(Worker& worker, const Recipe& recipe, bool wait = true);

}  // namespace gavel
