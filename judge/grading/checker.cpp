#include "judge/grading/checker.hpp"

#include <fmt/core.h>

#include <map>

#include "judge/compare/compare.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "sandbox/client/folder.hpp"

namespace gavel {
namespace {

constexpr int kAccept = 42;
constexpr int kReject = 43;
constexpr std::size_t kLongestMessage = 2000;

using FeedbackFiles = std::map<std::string, std::string>;

FeedbackFiles read_feedback(const Fd& folder) {
  FeedbackFiles files;
  sandbox::for_each_regular_file(folder, [&](const std::string& path, const Fd& file, Bytes) {
    if (!path.ends_with(".txt")) return;
    const Mapping content(file);
    files[path] = trimmed(excerpt(content.text(), kLongestMessage));
  });
  return files;
}

double read_share(const FeedbackFiles& files, std::optional<double> max_points) {
  const auto points = files.find("score.txt");
  const auto multiplier = files.find("score_multiplier.txt");
  if (!max_points || (points == files.end() && multiplier == files.end())) return 1;
  if (points != files.end() && multiplier != files.end()) {
    throw std::runtime_error("the checker wrote both score.txt and score_multiplier.txt");
  }
  const auto& [name, text] = points != files.end() ? *points : *multiplier;
  const double most = points != files.end() ? *max_points : 1;
  const double value = std::strtod(text.c_str(), nullptr);
  // A share of a group's points is seldom a short decimal, so a checker has to round it.
  if (!is_number(text) || value < 0 || value > most + 1e-6) {
    throw std::runtime_error(fmt::format("the checker wrote `{}` to {}, not a number from 0 to {}",
                                         excerpt(text, 40), name, most));
  }
  return value >= most ? 1 : value / most;
}

}  // namespace

Executable compile_tool(Worker& worker, const Source& source, const std::string& what) {
  const Compiled compiled =
      compile(worker, source, {std::chrono::seconds(120), MiB(4096), MiB(256)});
  if (!compiled.program) {
    throw Error(fmt::format("{} does not compile:\n{}", what, excerpt(compiled.account.log, 4000)));
  }
  return *compiled.program;
}

std::string describe_failure(const Run& run, const Allowance& allowance) {
  const auto outcome = decide(run.usage, allowance);
  const std::string how = outcome && (outcome->verdict != Verdict::RE || run.usage.signal != 0)
                              ? outcome->message
                              : fmt::format("exited with code {}", run.usage.exit_code);
  const std::string_view said = trimmed(run.log);
  return said.empty() ? how : fmt::format("{}; it said: {}", how, excerpt(said, 500));
}

Checker::Checker(Worker& worker, const Problem& problem) : worker_(worker), problem_(problem) {
  if (problem.checker) program_ = compile_tool(worker, *problem.checker, "the checker");
}

Check Checker::check(const Test& test, const Fd& output, std::optional<double> max_points) {
  if (program_) return ask_program(test, output, max_points);
  return {compare(worker_.store().map(test.answer).text(), Mapping(output).text(),
                  Comparison(problem_.compare, test.checker_arguments))};
}

Check Checker::ask_program(const Test& test, const Fd& output, std::optional<double> max_points) {
  std::vector<std::string> arguments{"/run/test/input", "/run/test/answer",
                                     std::string(sandbox::kWorkFolder) + "/"};
  arguments.insert(arguments.end(), test.checker_arguments.begin(), test.checker_arguments.end());
  sandbox::Request request = program_->request(problem_.limits.checker, arguments);
  request.mounts.push_back({worker_.store().path_of(test.input), arguments[0]});
  request.mounts.push_back({worker_.store().path_of(test.answer), arguments[1]});
  request.keep_folder = true;

  const Run run = worker_.run(request, Output::to_log, output);
  const int code = run.usage.exit_code;
  if (run.usage.exceeded != sandbox::Limit::none || (code != kAccept && code != kReject)) {
    throw std::runtime_error(fmt::format("the checker must exit with 42 or 43, but on {}: {}",
                                         test.name,
                                         describe_failure(run, problem_.limits.checker)));
  }
  FeedbackFiles files = read_feedback(run.folder);
  return {{code == kAccept ? Verdict::AC : Verdict::WA, files["teammessage.txt"]},
          files["judgemessage.txt"],
          code == kAccept ? read_share(files, max_points) : 0};
}

}  // namespace gavel
