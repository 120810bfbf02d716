#include "judge/problem/tools.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/base/hash.hpp"
#include "judge/grading/jury.hpp"
#include "judge/grading/supplement.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/test_data.hpp"
#include "sandbox/client/folder.hpp"

namespace gavel {
namespace {

// A generator prints its input, or writes testcase.in and perhaps testcase.ans.
std::vector<Blob> generated_files(const FileStore& store, const Run& run, const Call& call,
                                  const std::string& origin) {
  std::optional<Blob> input;
  std::optional<Blob> answer;
  sandbox::for_each_regular_file(run.folder, [&](const std::string& name, const Fd& file, Bytes) {
    if (name == (call.written.empty() ? "testcase.in" : call.written)) {
      input = put_test_file(store, stream_of(file), TestFile::input, origin);
    } else if (name == "testcase.ans") {
      answer = put_test_file(store, stream_of(file), TestFile::answer, origin);
    }
  });
  if (!input && (run.usage.output == Bytes{} || !call.written.empty()))
    throw Error(origin + ": the generator wrote nothing");
  if (!input) input = put_test_file(store, stream_of(run.output), TestFile::input, origin);
  return answer ? std::vector{*input, *answer} : std::vector{*input};
}

}  // namespace

Allowance tool_allowance() {
  return {std::chrono::seconds(60), MiB(4096), kLargestTestFile};
}

Tools::Tools(Workshop& workshop, const Package& package, const std::vector<std::string>& programs)
    : package_(package) {
  for (const std::string& path : programs) programs_[path];
  std::vector<std::pair<const std::string, Executable>*> slots;
  slots.reserve(programs_.size());
  for (auto& slot : programs_) slots.push_back(&slot);
  workshop.for_each("compiling", slots.size() + 1, [&](Worker& worker, std::size_t index) {
    if (index == 0) {
      const Jury jury(worker, package.problem);
      return;
    }
    auto& [path, program] = *slots[index - 1];
    program = compiled(worker, path);
  });
}

Tools::Tools(Worker& worker, const Package& package, Duration time) : package_(package) {
  allowance_.time = time;
  for (const auto& each : package.programs) programs_[each.first] = compiled(worker, each.first);
}

Executable Tools::compiled(Worker& worker, const std::string& path) const {
  const bool solver = std::ranges::any_of(package_.tests, [&](const DeclaredTest& test) {
    return test.solver && test.solver->program == path;
  });
  const Source& source = package_.programs.at(path);
  return compile_tool(
      worker,
      solver ? supplemented(worker.store(), worker.config().languages, package_.problem, source)
             : source,
      package_.name + "/" + path);
}

bool Tools::repeats(Worker& worker, const DeclaredTest& test, const Blob& input) const {
  const Call& call = test.generator.at(0);
  const std::string key =
      key_of({"repeats", programs_.at(call.program).folder, key_of(call.arguments), input.hash});
  if (worker.store().recall(key)) return true;
  if (generate(worker, test, Cache::bypass).input != input) return false;
  worker.store().remember(key, "yes");
  return true;
}

TestFiles Tools::generate(Worker& worker, const DeclaredTest& test, Cache cache) const {
  const FileStore& store = worker.store();
  std::string failure;
  for (const Call& call : test.generator) {
    sandbox::Request request = programs_.at(call.program).request(allowance_, call.arguments);
    request.keep_folder = true;
    request.limits.files = kLargestTestFile;
    const std::string key = key_of_run("generate " + call.written, request);
    std::vector<Blob> files = cache == Cache::use ? recall_blobs(store, key) : std::vector<Blob>();
    if (files.empty()) {
      const Run run = worker.run(request, Output::to_file);
      if (decide(run.usage, allowance_)) {
        failure = fmt::format("{}: `{} {}` failed: {}", test.origin, call.program,
                              joined(call.arguments, " "), describe_failure(run, allowance_));
        if (run.usage.exceeded != sandbox::Limit::none) break;
        continue;
      }
      files = generated_files(store, run, call, test.origin);
      if (cache == Cache::use) remember_blobs(store, key, files);
    }
    return {files[0], files.size() > 1 ? std::optional(files[1]) : std::nullopt};
  }
  throw Error(failure);
}

Blob Tools::solve(Worker& worker, const DeclaredTest& test, const Blob& input) const {
  const FileStore& store = worker.store();
  const Problem& problem = package_.problem;
  if (!test.solver && (problem.interactor || problem.passes > 1)) return store.put("");
  if (!test.solver) throw Error(test.origin + ": there is no answer, and no solution to write one");
  const Executable& solver = programs_.at(test.solver->program);
  const sandbox::Request request =
      test_request(store, problem, solver, test.test, allowance_, store.path_of(input));
  std::string purpose = "solve " + input.hash;
  if (problem.interactor) {
    for (const auto& file : problem.interactor->source.files) purpose += file.second.hash;
  }
  const std::string key = key_of_run(purpose, request);
  if (const auto known = recall_blobs(store, key); !known.empty()) return known[0];

  Attempt attempt;
  if (problem.interactor) {
    // The answer is what the interactor writes down when it talks to the solver.
    const Problem unchecked{.limits = problem.limits, .interactor = problem.interactor};
    attempt =
        Jury(worker, unchecked)
            .try_program(solver, {.name = test.test.name, .input = input, .answer = store.put("")},
                         allowance_);
  } else {
    attempt.run = worker.run(request, Output::to_file);
  }
  if (decide(attempt.run.usage, allowance_) || attempt.check.outcome.verdict != Verdict::AC) {
    throw Error(fmt::format("{}: {} failed on {}: {} {}", test.origin, test.solver->program,
                            test.test.name, describe_failure(attempt.run, allowance_),
                            attempt.check.outcome.message));
  }
  Blob answer = put_test_file(store, stream_of(attempt.run.output), TestFile::answer, test.origin);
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
  sandbox::Request request = programs_.at(validator).request(allowance_, arguments);
  request.input = worker.store().path_of(input);
  for (const auto& [name, blob] : test.test.files) {
    request.mounts.push_back({worker.store().path_of(blob), fs::path(sandbox::kWorkFolder) / name});
  }
  const std::string key = key_of_run("validate", request);
  if (worker.store().recall(key)) return std::nullopt;

  const Run run = worker.run(request, Output::to_log);
  if (run.usage.exit_code != package_.validators.at(validator) || run.usage.signal != 0 ||
      run.usage.exceeded != sandbox::Limit::none) {
    return fmt::format("{}: {} is not valid input: {} {} ({} means valid)", test.origin,
                       test.test.name, validator, describe_failure(run, allowance_),
                       package_.validators.at(validator));
  }
  worker.store().remember(key, "valid");
  return std::nullopt;
}

}  // namespace gavel
