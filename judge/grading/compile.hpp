#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/grading/worker.hpp"
#include "judge/model/report.hpp"

namespace gavel {

struct Executable {
  const Language* language = nullptr;
  std::string folder;  // in the store; its name changes with the source, flags and compiler
  std::string entry;
  std::vector<sandbox::Mount> support;  // if the language needs it to run

  sandbox::Request request(const Allowance& allowance,
                           const std::vector<std::string>& arguments = {}) const;
};

struct Compiled {
  std::optional<Executable> program;  // missing after a compile error
  Compilation account;
};

// A submitted file, as a program. It keeps `filename` if that is a plain one of its language.
Source single_file(const FileStore& store, const Language& language, std::string_view text,
                   const std::string& filename = "");

// From the cache if possible. Throws for what is not the source's fault.
Compiled compile(Worker& worker, const Source& source, const Allowance& allowance);
// Likewise, in a variant of the source's language, which must outlive the program.
Compiled compile(Worker& worker, const Language& language, const Source& source,
                 const Allowance& allowance);

// With what the problem adds to it, and within the problem's limits.
Compiled compile_submission(Worker& worker, const Problem& problem, const Source& source);

// As a report gives it.
std::string compiler_version(Worker& worker, const Language& language);

// Builds what `compile` would otherwise build when it is first needed.
void warm_up(Worker& worker, const Language& language);

}  // namespace gavel
