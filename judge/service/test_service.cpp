#include "judge/service/test_service.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/grading/pipeline.hpp"
#include "judge/grading/trial.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/queue/dispatcher.hpp"
#include "judge/service/difference.hpp"
#include "judge/service/problem_service.hpp"

namespace gavel {
namespace {

constexpr Bytes kShownData = KiB(16);

// Nothing where the audience may not see its files: an interactor's input is the secret to find.
const Test* data_of(const Problem& problem, const TestResult& result, Audience audience) {
  const auto test = std::ranges::find(problem.tests, result.name, &Test::name);
  const bool shown = test != problem.tests.end() && (audience.staff || !problem.interactor);
  return shown ? &*test : nullptr;
}

// A test's lines all end in a line feed, and a program may count on that.
std::string as_typed_in(const std::string& input) {
  return replaced(input, "\r\n", "\n") + (input.empty() || input.ends_with('\n') ? "" : "\n");
}

[[noreturn]] void deny_knowledge() {
  throw Error("there is no such test that you may see", Error::Kind::not_found);
}

}  // namespace

TestService::Found TestService::find(const Grant& grant, TestChoice choice) const {
  const store::Judging judging = judging_of(database_, grant, choice.judging);
  const Report report = store::report_of(database_, judging);
  if (choice.position < 1 || choice.position > std::ssize(report.tests)) deny_knowledge();
  const TestResult& result = report.tests[static_cast<std::size_t>(choice.position - 1)];
  const Audience audience = audience_of(grant);
  if (!audience.sees(result) || !audience.sees_data_of(result)) deny_knowledge();
  const auto problem = problems_.version(judging.version_id);
  const Test* test = data_of(*problem, result, kStaff);
  return {
      problem, result,
      test != nullptr ? problem->allowance_for(grant.submission->language, *test) : report.limits};
}

json::object TestService::detail(const Problem& problem, const TestResult& result,
                                 Audience audience) const {
  json::object view = test_view(result, audience);
  if (problem.interactor) view["interactive"] = true;
  if (problem.checker) view["has_checker"] = true;
  add_text(view, "transcript", readable(result.transcript));
  const Test* test = data_of(problem, result, audience);
  if (test == nullptr) return view;
  const FileStore& files = pool_.site().store;
  view["input"] = text_of(files, test->input, kShownData);
  view["answer"] = text_of(files, test->answer, kShownData);
  if (problem.interactor) return view;
  view["difference"] = output_difference(files.map(test->answer).text(), result.output,
                                         result.output_size == bytes(result.output.size()));
  return view;
}

json::object TestService::show(const Grant& grant, TestChoice choice) const {
  const Found found = find(grant, choice);
  json::object view = detail(*found.problem, found.result, audience_of(grant));
  add_fields(view, {{"submission", grant.submission->id},
                    {"position", choice.position},
                    {"limits", limits_view(found.limits)}});
  return view;
}

Download TestService::file(const Grant& grant, TestChoice choice, const std::string& part) const {
  const Found found = find(grant, choice);
  const Test* test = data_of(*found.problem, found.result, audience_of(grant));
  const bool input = part == "input";
  if (test == nullptr || (!input && part != "answer")) deny_knowledge();
  const FileStore& files = pool_.site().store;
  return {fs::path(test->name).filename().native() + (input ? ".in" : ".ans"), "",
          files.root() / files.path_of(input ? test->input : test->answer)};
}

Report TestService::run(const Grant& grant, const std::function<Report(Worker&)>& work) {
  const std::int64_t user = grant.user.id;
  if (!grant.staff() && !runs_.take(std::to_string(user))) {
    throw Error("the limit is 30 runs a minute; try again shortly", Error::Kind::too_often);
  }
  if (const std::lock_guard lock(mutex_); !running_.insert(user).second) {
    throw Error("your last run has not ended yet", Error::Kind::too_often);
  }
  const std::shared_ptr<void> forget(nullptr, [&](void*) {
    const std::lock_guard lock(mutex_);
    running_.erase(user);
  });
  Report report;
  pool_.run([&](Worker& worker) { report = work(worker); });
  return report;
}

json::object TestService::replay(const Grant& grant, TestChoice choice) {
  const Found found = find(grant, choice);
  const store::SourceFile file = store::source_of(database_, grant.submission->id);
  const Report report = run(grant, [&](Worker& worker) {
    const Source source =
        submitted_source(worker, *found.problem, grant.submission->language, file);
    return replay_test(worker, *found.problem, source, found.result.name);
  });
  if (report.tests.empty()) {
    throw Error(fmt::format("the test could not be run again: {}", in_words(report.verdict)),
                Error::Kind::conflict);
  }
  json::object view = detail(*found.problem, report.tests[0], audience_of(grant));
  view["limits"] = limits_view(found.limits);
  return view;
}

json::object TestService::try_out(const Grant& grant, const SubmitRequest& request,
                                  const std::optional<std::string>& input) {
  const auto problem = problems_.version(grant.problem->version_id);
  const Language& language =
      pool_.site().config.languages.choose(request.language, request.filename);
  admit(*problem, language, request.source);
  const Report report = run(grant, [&](Worker& worker) {
    const Source source =
        submitted_source(worker, *problem, language.id, {request.filename, request.source});
    return input ? try_input(worker, *problem, source, as_typed_in(*input))
                 : try_samples(worker, *problem, source);
  });
  const Audience audience{grant.staff()};
  json::object view = report_view(report, audience);
  view["compared"] = !input;
  view["tests"] = list_view(report.tests, [&](const TestResult& test) {
    return input ? test_view(test, audience) : detail(*problem, test, audience);
  });
  return view;
}

}  // namespace gavel
