#include <fmt/core.h>

#include <algorithm>

#include "judge/cli/machine.hpp"
#include "judge/cli/places.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/icpc/reader.hpp"
#include "judge/problem/prepare.hpp"
#include "judge/problem/verify.hpp"
#include "judge/service/views.hpp"

namespace gavel::cli {
namespace {

struct Result {
  std::string name;
  Exit exit = Exit::failed;
  Verification verification;
  std::vector<std::string> warnings;
};

Duration slowest_test(const Report& report) {
  Duration slowest{};
  for (const TestResult& test : report.tests) slowest = std::max(slowest, test.cpu);
  return slowest;
}

void print_submission(const VerifiedSubmission& submission) {
  const std::string path = printable(submission.path);
  if (!submission.skipped.empty()) {
    print(fmt::format("  {} {}: {}", paint("skip", Colour::yellow), path,
                      printable(submission.skipped)));
    return;
  }
  const Report& report = submission.report;
  print(fmt::format("  {} {:<48} {:<3} {:>5} of {} ms{}",
                    submission.mismatch ? paint("FAIL", Colour::red) : paint("ok  ", Colour::green),
                    path, code(report.verdict), milliseconds(slowest_test(report)),
                    milliseconds(report.limits.time),
                    report.score ? fmt::format(", score {}", report.score->points) : ""));
  print_indented(printable(submission.mismatch.value_or("")), 7);
}

json::object submission_json(const VerifiedSubmission& submission) {
  json::object view{{"path", printable(submission.path)}};
  if (!submission.skipped.empty()) {
    view["skipped"] = printable(submission.skipped);
    return view;
  }
  view["verdict"] = code(submission.report.verdict);
  view["ok"] = !submission.mismatch;
  view["cpu_ms"] = milliseconds(slowest_test(submission.report));
  if (submission.report.score) view["score"] = points_view(submission.report.score->points);
  if (submission.mismatch) view["message"] = printable(*submission.mismatch);
  return view;
}

void pin_hashes(const fs::path& folder, Package& package, const Problem& problem) {
  if (!fs::is_directory(folder / "generators")) {
    throw Error(folder.native() + ": --write-hashes needs a package's folder with generators/");
  }
  write_file(folder / kHashesFile, hashes_of(package, problem));
  package.hashes.reset();
}

void verify_package(const std::string& path, Pool& pool, const Options& options, Result& result) {
  const Site& site = pool.site();
  Package package =
      read_icpc_package(Tree(path, site.store.scratch(), path), site.store, site.config.languages);
  result.name = package.name;
  result.exit = Exit::rejected;
  result.warnings = package.warnings;
  const Problem problem = prepare(pool, package);
  result.warnings = package.warnings;
  if (options.write_hashes) pin_hashes(path, package, problem);
  if (!options.json) {
    print(fmt::format("{}: {} tests, {}, {}", paint(printable(result.name), Colour::bold),
                      problem.tests.size(), in_words(problem.limits.run.time),
                      in_words(problem.limits.run.memory)));
  }
  result.verification = verify(pool, package, problem, [&](const VerifiedSubmission& submission) {
    if (!options.json) print_submission(submission);
  });
  if (result.verification.ok()) result.exit = Exit::done;
}

}  // namespace

Exit verify_command(const Options& options) {
  const Config config = load_config(options);
  const FileStore store(cache_folder());
  Machine machine(config, store, places_of(options.packages), local_workers(config));

  json::array problems;
  Exit worst = Exit::done;
  std::size_t sound = 0;
  for (const std::string& path : options.packages) {
    Result result{.name = path};
    try {
      verify_package(path, machine.pool(), options, result);
    } catch (const Error& error) {
      result.verification.errors.emplace_back(error.what());
    }
    for (const std::string& warning : result.warnings) warn(warning);
    for (const std::string& error : result.verification.errors) report_error(error, false);
    worst = std::max(worst, result.exit);
    if (result.exit == Exit::done) ++sound;

    json::array submissions;
    for (const VerifiedSubmission& submission : result.verification.submissions) {
      submissions.emplace_back(submission_json(submission));
    }
    problems.push_back({{"name", printable(result.name)},
                        {"ok", result.exit == Exit::done},
                        {"errors", texts_view(result.verification.errors)},
                        {"warnings", texts_view(result.warnings)},
                        {"submissions", submissions}});
  }
  if (options.json) {
    print_json({{"problems", problems}});
  } else {
    print(paint(fmt::format("{} of {} verified", sound, problems.size()),
                worst == Exit::done ? Colour::green : Colour::red));
  }
  return worst;
}

}  // namespace gavel::cli
