#include "judge/problem/tools.hpp"

#include <fmt/core.h>

#include "judge/base/hash.hpp"
#include "judge/grading/checker.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/test_data.hpp"
#include "sandbox/client/folder.hpp"

namespace gavel {
namespace {

constexpr int kValid = 42;

// The mounts name the compiled program, and the input is named by its hash.
std::string key_for(const std::string& purpose, const sandbox::Request& request) {
  return key_of({purpose, request.mounts.at(0).from, key_of(request.command), request.input});
}

std::vector<Blob> recall_blobs(const FileStore& store, const std::string& key) {
  const std::vector<std::string> words = split(store.recall(key).value_or(""));
  std::vector<Blob> blobs;
  for (std::size_t index = 0; index + 1 < words.size(); index += 2) {
    blobs.push_back({words[index], Bytes{number_after(words[index + 1], "")}});
    if (!store.holds(blobs.back())) return {};
  }
  return blobs;
}

void remember_blobs(const FileStore& store, const std::string& key,
                    const std::vector<Blob>& blobs) {
  std::string note;
  for (const Blob& blob : blobs) note += fmt::format("{} {} ", blob.hash, blob.size.count);
  store.remember(key, note);
}

// A generator prints its input, or writes testcase.in and perhaps testcase.ans.
std::vector<Blob> generated_files(const FileStore& store, const Run& run,
                                  const std::string& origin) {
  std::optional<Blob> input;
  std::optional<Blob> answer;
  sandbox::for_each_regular_file(run.folder, [&](const std::string& name, const Fd& file, Bytes) {
    if (name == "testcase.in") {
      input = put_test_file(store, Mapping(file).text(), TestFile::input, origin);
    } else if (name == "testcase.ans") {
      answer = put_test_file(store, Mapping(file).text(), TestFile::answer, origin);
    }
  });
  if (!input && run.usage.output == Bytes{}) throw Error(origin + ": the generator wrote nothing");
  if (!input) input = put_test_file(store, Mapping(run.output).text(), TestFile::input, origin);
  return answer ? std::vector{*input, *answer} : std::vector{*input};
}

}  // namespace

Allowance tool_allowance() {
  return {std::chrono::seconds(60), MiB(4096), kLargestTestFile};
}

Tools::Tools(Pool& pool, const Package& package, const std::vector<std::string>& programs) {
  for (const std::string& path : programs) programs_[path];
  std::vector<std::pair<const std::string, Executable>*> slots;
  slots.reserve(programs_.size());
  for (auto& slot : programs_) slots.push_back(&slot);
  pool.for_each(slots.size() + 1, [&](Worker& worker, std::size_t index) {
    if (index < slots.size()) {
      auto& [path, program] = *slots[index];
      program = compile_tool(worker, package.programs.at(path), package.name + "/" + path);
    } else if (package.problem.checker) {
      compile_tool(worker, *package.problem.checker, package.name + "/output_validator");
    }
  });
}

TestFiles Tools::generate(Worker& worker, const DeclaredTest& test, Cache cache) const {
  const FileStore& store = worker.store();
  std::string failure;
  for (const Call& call : test.generator) {
    sandbox::Request request = programs_.at(call.program).request(tool_allowance(), call.arguments);
    request.keep_folder = true;
    request.limits.files = kLargestTestFile;
    const std::string key = key_for("generate", request);
    std::vector<Blob> files = cache == Cache::use ? recall_blobs(store, key) : std::vector<Blob>();
    if (files.empty()) {
      const Run run = worker.run(request, Output::to_file);
      if (decide(run.usage, tool_allowance())) {
        failure = fmt::format("{}: `{} {}` failed: {}", test.origin, call.program,
                              joined(call.arguments, " "), describe_failure(run, tool_allowance()));
        if (run.usage.exceeded != sandbox::Limit::none) break;
        continue;
      }
      files = generated_files(store, run, test.origin);
      if (cache == Cache::use) remember_blobs(store, key, files);
    }
    return {files[0], files.size() > 1 ? std::optional(files[1]) : std::nullopt};
  }
  throw Error(failure);
}

Blob Tools::solve(Worker& worker, const DeclaredTest& test, const Blob& input) const {
  if (!test.solver) throw Error(test.origin + ": there is no answer, and no solution to write one");
  const FileStore& store = worker.store();
  sandbox::Request request =
      programs_.at(test.solver->program).request(tool_allowance(), test.test.arguments);
  request.input = store.path_of(input);
  const std::string key = key_for("solve", request);
  if (const auto known = recall_blobs(store, key); !known.empty()) return known[0];

  const Run run = worker.run(request, Output::to_file);
  if (decide(run.usage, tool_allowance())) {
    throw Error(fmt::format("{}: {} failed on {}: {}", test.origin, test.solver->program,
                            test.test.name, describe_failure(run, tool_allowance())));
  }
  Blob answer = put_test_file(store, Mapping(run.output).text(), TestFile::answer, test.origin);
  remember_blobs(store, key, {answer});
  return answer;
}

std::optional<std::string> Tools::validate(Worker& worker, const std::string& validator,
                                           const DeclaredTest& test, const Blob& input) const {
  std::vector<std::string> arguments;
  for (const auto& [name, given] : test.validator_arguments) {
    const fs::path path(validator);
    if (name.empty() || name == path.filename() || name == path.stem()) arguments = given;
  }
  arguments.insert(arguments.end(), test.test.arguments.begin(), test.test.arguments.end());
  sandbox::Request request = programs_.at(validator).request(tool_allowance(), arguments);
  request.input = worker.store().path_of(input);
  const std::string key = key_for("validate", request);
  if (worker.store().recall(key)) return std::nullopt;

  const Run run = worker.run(request, Output::to_log);
  if (run.usage.exit_code != kValid || run.usage.exceeded != sandbox::Limit::none) {
    return fmt::format("{}: {} is not valid input: {} {} (42 means valid)", test.origin,
                       test.test.name, validator, describe_failure(run, tool_allowance()));
  }
  worker.store().remember(key, "valid");
  return std::nullopt;
}

}  // namespace gavel
