#include "judge/explain/crash.hpp"

#include <algorithm>

#include "judge/explain/crash_words.hpp"
#include "judge/grading/jury.hpp"
#include "judge/grading/supplement.hpp"

namespace gavel {
namespace {

using namespace std::chrono_literals;

constexpr Duration kLongestCompile = 7s;
constexpr Duration kLongestRun = 6s;  // for all passes together
constexpr Duration kShortestRun = 2s;
constexpr int kSlowdown = 6;
// A right recursion is hardly ever this deep.
constexpr std::int64_t kEndlessDepth = 2'000'000;

int line_feeds(std::string_view text) {
  return static_cast<int>(std::ranges::count(text, '\n'));
}

// After `#line`, the compiler's numbers are not those of the text.
bool renumbers_lines(const std::vector<Token>& tokens) {
  return std::ranges::adjacent_find(tokens, [](const Token& mark, const Token& next) {
           return mark.text == "#" && (next.text == "line" || next.kind == TokenKind::number);
         }) != tokens.end();
}

// The line that the stack holds most often, if it holds one more than twice.
std::optional<int> recursing_line(const std::vector<int>& lines) {
  const auto times = [&](int line) { return std::ranges::count(lines, line); };
  const int line = std::ranges::max(lines, {}, times);
  return times(line) > 2 ? std::optional(line) : std::nullopt;
}

// One submission that failed one test.
class Inquiry {
 public:
  Inquiry(Worker& worker, const Problem& problem, const Source& source, const Test& test,
          Verdict verdict)
      : worker_(worker),
        problem_(problem),
        source_(source),
        test_(test),
        verdict_(verdict),
        language_(worker.config().languages.get(source.language)),
        whole_(supplemented(worker.store(), worker.config().languages, problem, source)),
        allowance_(problem.allowance_for(source.language, test)),
        text_(worker.store().map(source.files.at(source.entry)).text()),
        tokens_(tokens_of(text_, source.language)) {}

  std::optional<Crash> find() {
    if (renumbers_lines(tokens_)) return std::nullopt;
    // A runaway program uses all the time that it gets.
    const bool runaway = verdict_ == Verdict::TLE || verdict_ == Verdict::MLE;
    const Duration wanted = allowance_.time * (runaway ? 2 : kSlowdown);
    const auto run = run_as(*language_.checked, std::clamp(wanted, kShortestRun, kLongestRun));
    if (!run) return std::nullopt;

    std::optional<Crash> overflow;
    for (ReportedFault& fault : faults_in(run->log, own_text())) {
      if (!fault.arithmetic()) {
        // Unless it is the time, this ended the run, and an overflow before it may be harmless.
        if (fault.kind == "time" && overflow) break;
        if (explains_verdict(fault)) return describe(std::move(fault));
        break;
      }
      const bool may_explain = verdict_ != Verdict::RE && verdict_ != Verdict::MLE;
      if (may_explain && !overflow) overflow = describe(std::move(fault));
    }
    return overflow;
  }

 private:
  std::optional<Run> run_as(const Language& language, Duration time) {
    Allowance compiling = problem_.limits.compile;
    compiling.time = std::min(compiling.time, kLongestCompile);
    const Compiled compiled = compile(worker_, language, whole_, compiling);
    if (!compiled.program) return std::nullopt;
    // Only a checker can ask for another pass.
    Jury jury(worker_, problem_, {.checks_output = problem_.passes > 1});
    const Allowance allowance{time / problem_.passes, allowance_.memory, allowance_.output};
    return jury.try_program(*compiled.program, test_, allowance).run;
  }

  OwnText own_text() const {
    const Supplement supplement = supplement_for(problem_, source_.language);
    OwnText own{"", line_feeds(supplement.before),
                line_feeds(text_) + (text_.ends_with('\n') ? 0 : 1)};
    // It may have been renamed, or replaced by a file of the problem's.
    for (const auto& [name, blob] : whole_.files) {
      const bool other = name != source_.entry && source_.files.contains(name);
      if (!other && !supplement.files.contains(name)) own.file = name;
    }
    return own;
  }

  // False for what only the checked run's slowness or larger frames brought about.
  bool explains_verdict(const ReportedFault& fault) {
    if (fault.kind == "time") return verdict_ == Verdict::TLE;
    if (fault.says("StackOverflowError")) return verdict_ == Verdict::MLE;
    if (fault.kind != "stack") return true;
    // The optimiser turns some endless recursions into loops.
    if (verdict_ == Verdict::TLE) return fault.depth > kEndlessDepth;
    // One frame that is larger than the whole stack ends a program at once.
    if (verdict_ != Verdict::MLE) return verdict_ == Verdict::RE && fault.depth == 0;
    const auto run = run_as(language_, std::min(allowance_.time, kShortestRun));
    return run && run->usage.stack * 2 > allowance_.memory;
  }

  std::optional<Crash> describe(ReportedFault fault) const {
    if (fault.lines.empty()) return std::nullopt;
    int line = fault.lines[0];
    // The innermost frame is only the one that happened not to fit.
    if (fault.kind == "stack" || fault.says("RecursionError") || fault.says("StackOverflowError")) {
      if (const auto caller = recursing_line(fault.lines)) {
        line = *caller;
        if (fault.kind == "stack") fault.kind = "recursion";
      }
    }
    if (const auto arrays = fault.kind == "stack" ? line_of_arrays(tokens_, line) : std::nullopt) {
      line = *arrays;
      fault.kind = "local-arrays";
    }
    const auto on_line = std::ranges::equal_range(tokens_, line, {}, &Token::line);
    const auto message = fault_in_words(fault, line, subject_of(fault, on_line, text_));
    if (!message) return std::nullopt;
    return Crash{line, *message};
  }

  Worker& worker_;
  const Problem& problem_;
  const Source& source_;
  const Test& test_;
  Verdict verdict_;
  const Language& language_;
  Source whole_;
  Allowance allowance_;
  std::string text_;
  std::vector<Token> tokens_;
};

}  // namespace

bool can_find_crash(const Language& language, Verdict verdict) {
  return language.checked && std::ranges::count(language.explains, code(verdict)) > 0;
}

std::optional<Crash> find_crash(Worker& worker, const Problem& problem, const Source& source,
                                const Test& test, Verdict verdict) {
  if (!can_find_crash(worker.config().languages.get(source.language), verdict)) return std::nullopt;
  return Inquiry(worker, problem, source, test, verdict).find();
}

}  // namespace gavel
