#include "judge/grading/jury.hpp"

#include <fmt/core.h>

#include <deque>

#include "judge/base/hash.hpp"
#include "judge/base/log.hpp"
#include "judge/compare/compare.hpp"
#include "judge/grading/relay.hpp"
#include "judge/grading/supplement.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "sandbox/client/folder.hpp"

namespace gavel {
namespace {

using sandbox::Limit;

// A program that ends less than a tenth over its limit may have been unlucky, and runs again.
constexpr int kOvertimeDivisor = 10;
constexpr int kMostRuns = 3;

fs::path in_work_folder(const std::string& name) {
  return fs::path(sandbox::kWorkFolder) / name;
}

// Keeps a pass's feedback for the next one. Gives false if the jury asked for no further pass.
bool keep_feedback(const Fd& feedback, const FileStore& store, const fs::path& folder, Bytes room,
                   CheckedFiles& files) {
  bool again = false;
  fs::permissions(folder, fs::perms(0755));
  files.feedback.clear();
  sandbox::for_each_regular_file(feedback, [&](const std::string& name, const Fd& file,
                                               Bytes size) {
    room = room - size;
    if (room < Bytes()) throw std::runtime_error("the checker's feedback files are too large");
    const fs::path kept = folder / std::to_string(files.feedback.size() + (again ? 1 : 0));
    write_file(kept, stream_of(file));
    if (name == "nextpass.in") {
      files.input = kept.lexically_relative(store.root());
      again = true;
    } else {
      files.feedback.push_back({kept.lexically_relative(store.root()), in_work_folder(name), true});
    }
  });
  return again;
}

bool is_plain_acceptance(const Check& check) {
  return check.outcome.verdict == Verdict::AC && check.outcome.message.empty() && !check.points &&
         check.share.value_or(1) == 1;
}

}  // namespace

// Mounts name the compiled program and each file by hash.
std::string key_of_run(const std::string& purpose, const sandbox::Request& request) {
  std::vector<std::string> parts{purpose, key_of(request.command), request.input,
                                 request.output_link};
  for (const sandbox::Mount& mount : request.mounts)
    parts.insert(parts.end(), {mount.from, mount.to});
  return key_of(parts);
}

Executable compile_tool(Worker& worker, const Source& source, const std::string& what) {
  const Allowance allowance{std::chrono::seconds(120), MiB(4096), MiB(256)};
  std::optional<std::string> first_log;
  for (const Source& candidate : worker.config().languages.candidates_for(source)) {
    const Compiled compiled = compile(worker, candidate, allowance);
    if (compiled.program) return *compiled.program;
    if (!first_log) first_log = compiled.account.log;
  }
  throw Error(fmt::format("{} does not compile:\n{}", what, excerpt(*first_log, 4000)));
}

sandbox::Request test_request(const FileStore& store, const Problem& problem,
                              const Executable& program, const Test& test,
                              const Allowance& allowance, const std::string& input) {
  sandbox::Request request = program.request(allowance, test.arguments);
  std::map<std::string, Blob> files = test.files;
  for (const auto& file : supplement_for(problem, program.language->id).files) files.insert(file);
  for (const auto& [name, blob] : files) {
    request.mounts.push_back({store.path_of(blob), in_work_folder(name)});
  }
  if (!problem.input_file.empty()) {
    request.mounts.push_back({input, in_work_folder(problem.input_file)});
  } else if (!problem.interactor) {
    request.input = input;
  }
  if (!problem.output_file.empty()) request.output_link = in_work_folder(problem.output_file);
  return request;
}

Jury::Jury(Worker& worker, const Problem& problem, Procedure procedure)
    : worker_(worker), problem_(problem), procedure_(procedure) {
  if (problem.checker) checker_ = compile_tool(worker, problem.checker->source, "the checker");
  if (problem.interactor) {
    interactor_ = compile_tool(worker, problem.interactor->source, "the interactor");
  }
  if (problem.grader) grader_ = compile_tool(worker, *problem.grader, "the grader");
}

CheckedFiles Jury::files_of(const Test& test) const {
  return {worker_.store().path_of(test.input), worker_.store().path_of(test.answer)};
}

Attempt Jury::try_program(const Executable& program, const Test& test, const Allowance& allowance) {
  const FileStore& store = worker_.store();
  CheckedFiles files = files_of(test);
  std::deque<TempFolder> kept;
  sandbox::Usage most;
  Transcript transcript;
  for (int number = 1;; ++number) {
    sandbox::Request request = test_request(store, problem_, program, test, allowance, files.input);
    request.limits.cpu += allowance.time / kOvertimeDivisor;
    Pass pass = run_pass(request, test, allowance, files);
    sandbox::Usage& usage = pass.attempt.run.usage;
    usage.cpu = most.cpu = std::max(usage.cpu, most.cpu);
    usage.memory = most.memory = std::max(usage.memory, most.memory);
    if (interactor_ && procedure_.recording == Recording::on) {
      if (number > 1) transcript.add("---", "\n");
      transcript.add("", pass.attempt.transcript);
    }
    if (problem_.passes == 1 || pass.attempt.check.outcome.verdict != Verdict::AC ||
        !keep_feedback(pass.feedback, store, kept.emplace_back(store.scratch()).path(),
                       request.limits.files, files)) {
      pass.attempt.transcript = transcript.text();
      return std::move(pass.attempt);
    }
    if (number == problem_.passes) {
      throw std::runtime_error(fmt::format("the checker asked for more than {} passes on {}",
                                           problem_.passes, test.name));
    }
    if (kept.size() > 1) kept.pop_front();
  }
}

Jury::Pass Jury::run_pass(const sandbox::Request& request, const Test& test,
                          const Allowance& allowance, const CheckedFiles& files) {
  for (int runs = 1;; ++runs) {
    Pass pass;
    Attempt& attempt = pass.attempt;
    if (interactor_) {
      pass = converse(request, test, allowance, files);
    } else {
      attempt.run = worker_.run(request, Output::to_file);
      if (const auto failure = decide(attempt.run.usage, allowance)) {
        attempt.check = {*failure};
      } else if (procedure_.checks_output) {
        attempt.check = check(test, attempt.run.output, files, pass.feedback);
      }
    }
    attempt.runs = runs;
    const bool near_miss =
        attempt.check.outcome.verdict == Verdict::TLE && attempt.run.usage.exceeded == Limit::none;
    if (!near_miss || runs == kMostRuns) return pass;
    log_info("rerun_near_limit", {{"test", test.name},
                                  {"cpu_ms", milliseconds(attempt.run.usage.cpu)},
                                  {"limit_ms", milliseconds(allowance.time)}});
  }
}

Jury::Pass Jury::converse(const sandbox::Request& request, const Test& test,
                          const Allowance& allowance, const CheckedFiles& files) {
  const Convention convention = problem_.interactor->convention;
  const Allowance& own = problem_.limits.checker;
  Conversation talk =
      worker_.converse(request, jury_request(*interactor_, convention, true, own, test, files),
                       procedure_.recording);
  Run interactor{std::move(talk.interactor)};
  Pass pass{{Run{std::move(talk.program), memory_file()}}};
  Attempt& attempt = pass.attempt;
  attempt.transcript = std::move(talk.transcript);

  // An interactor that only saw a failed program's output end has nothing to add, even by crashing.
  const auto failure = decide(attempt.run.usage, allowance);
  if (!failure || talk.interactor_first) {
    attempt.check = read_answer(convention, interactor, own, test, "the interactor");
  }
  if (attempt.check.outcome.verdict != Verdict::AC) return pass;
  if (failure) {
    attempt.check = {*failure};
    return pass;
  }
  sandbox::for_each_regular_file(
      interactor.folder, [&](const std::string& name, const Fd& file, Bytes) {
        if (name != kInteractorOutput || convention == Convention::kattis) return;
        stream_of(file)(
            [&](std::string_view piece) { write_all(attempt.run.output.get(), piece, name); });
      });
  pass.feedback = std::move(interactor.folder);
  if (checker_) attempt.check = check(test, attempt.run.output, files, pass.feedback);
  return pass;
}

Check Jury::check(const Test& test, const Fd& output) {
  Fd feedback;
  return check(test, output, files_of(test), feedback);
}

Check Jury::check(const Test& test, const Fd& output, const CheckedFiles& files, Fd& feedback) {
  const FileStore& store = worker_.store();
  const Fd answer = store.open(test.answer);
  const bool is_answer = same_content(answer, output);
  if (!checker_) {
    if (is_answer) return {};
    Check result{compare(Mapping(answer).text(), Mapping(output).text(),
                         Comparison(problem_.compare, test.checker_arguments))};
    store.path_of(test.answer);  // throws if it has been damaged meanwhile
    return result;
  }
  const Convention convention = problem_.checker->convention;
  const Allowance& own = problem_.limits.checker;
  const sandbox::Request request = jury_request(*checker_, convention, false, own, test, files);
  // Most right outputs are the answer, byte for byte, so the checker's acceptance of that is kept.
  const std::string purpose =
      fmt::format("check {} {} {} {}", static_cast<int>(convention), test.points.value_or(0),
                  own.time.count(), own.memory.count);
  const std::string key = is_answer && problem_.passes == 1 ? key_of_run(purpose, request) : "";
  if (auto said = key.empty() ? std::nullopt : store.recall(key)) return {{}, *std::move(said)};

  Run run = worker_.run(request, convention == Convention::syzoj ? Output::to_file : Output::to_log,
                        output);
  Check result = read_answer(convention, run, own, test, "the checker");
  feedback = std::move(run.folder);
  if (!key.empty() && is_plain_acceptance(result)) store.remember(key, result.judge_message);
  return result;
}

double Jury::points_for(const Test& test, const Check& check) const {
  const Group& group = problem_.groups[test.group];
  if (!problem_.scored || group.aggregation == Aggregation::pass_fail) return 0;
  if (check.outcome.verdict != Verdict::AC && !check.share) return group.reject_score;
  if (!check.points && !test.points) {
    throw std::runtime_error("the checker wrote no score.txt for " + test.name);
  }
  if (!check.points) return *test.points * check.share.value_or(1);
  if (problem_.open_scores || !test.points) return *check.points;
  // A share of a group's points is seldom a short decimal, so a checker has to round it.
  if (*check.points > *test.points + 1e-6) {
    throw std::runtime_error(fmt::format("the checker gave {} points for {}, which is worth {}",
                                         *check.points, test.name, *test.points));
  }
  return std::min(*check.points, *test.points);
}

Mark Jury::grade(const Group& group, const std::vector<Mark>& marks) {
  const Fd input = memory_file();
  for (const Mark& mark : marks) {
    write_all(input.get(), fmt::format("{} {}\n", icpc_code(mark.verdict), mark.points), "write");
  }
  const Allowance& own = problem_.limits.checker;
  const Run run =
      worker_.run(grader_->request(own, group.grader_arguments), Output::to_file, input);
  const std::string said = excerpt(Mapping(run.output).text(), 200);
  const std::vector<std::string> words = split(said);
  const Verdict verdict =
      parse_verdict(words.size() == 2 ? replaced(words[0], "RTE", "RE") : "").value_or(Verdict::JE);
  if (decide(run.usage, own) || verdict == Verdict::JE || !is_number(words[1])) {
    throw std::runtime_error(fmt::format("the grader failed on {}: it printed `{}` and {}",
                                         group.name, trimmed(said), describe_failure(run, own)));
  }
  return {verdict, std::strtod(words[1].c_str(), nullptr)};
}

}  // namespace gavel
