#include "judge/grading/conventions.hpp"

#include <fmt/core.h>

#include <cmath>

#include "judge/compare/tolerance.hpp"
#include "judge/model/text.hpp"
#include "sandbox/client/folder.hpp"

namespace gavel {
namespace {

using enum Convention;

constexpr std::size_t kLongestMessage = 2000;

// Lemon's checkers are told the test's worth, and need a whole number above 0.
long lemon_worth(const Test& test) {
  const double points = test.points.value_or(0);
  return points >= 1 && points == std::floor(points) ? std::lround(points) : 100;
}

std::string text_of(const Fd& file) {
  return std::string(trimmed(excerpt(Mapping(file).text(), kLongestMessage)));
}

class Answer {
 public:
  Answer(const Run& run, const Test& test) : run_(run), test_(test) {
    sandbox::for_each_regular_file(run.folder, [&](const std::string& path, const Fd& file, Bytes) {
      if (path.ends_with(".txt")) files_[path] = text_of(file);
    });
  }

  // Nothing for an exit code that the convention does not know.
  std::optional<Check> read(Convention convention) {
    const int code = run_.usage.exit_code;
    const std::string said(trimmed(excerpt(run_.log, kLongestMessage)));
    switch (convention) {
      case kattis:
        return code == 42 || code == 43 ? std::optional(read_kattis(code == 42)) : std::nullopt;
      case testlib:
      case testlib_fraction:
      case testlib_percent:
        return read_testlib(code, said, convention);
      case qduoj:
        if (code == 255) return std::nullopt;
        [[fallthrough]];
      case hustoj:
        return Check{{code == 0 ? Verdict::AC : Verdict::WA}, said};
      case hustoj_percent:
        return code <= 100 ? std::optional(by_share(code / 100.0, said)) : std::nullopt;
      case syzoj:
        if (code != 0) return std::nullopt;
        return by_share(number(text_of(run_.output), "its output", 100) / 100, said);
      case lemon:
        if (code != 0) return std::nullopt;
        const auto worth = static_cast<double>(lemon_worth(test_));
        return by_share(number(files_["score.txt"], "the score file", worth) / worth,
                        files_["message.txt"]);
    }
    return std::nullopt;
  }

 private:
  static double number(const std::string& text, const std::string& where, double most = HUGE_VAL) {
    const double value = std::strtod(text.c_str(), nullptr);
    if (!is_number(text) || value < 0 || value > most || std::isinf(value)) {
      throw std::runtime_error(fmt::format("wrote `{}` to {}, not a number from 0 to {}",
                                           excerpt(text, 40), where, most));
    }
    return value;
  }

  static Check by_share(double share, const std::string& said) {
    return {{share >= 1 ? Verdict::AC : Verdict::WA}, said, share};
  }

  Check read_kattis(bool accepted) {
    Check check{{accepted ? Verdict::AC : Verdict::WA, files_["teammessage.txt"]},
                files_["judgemessage.txt"]};
    if (accepted && files_.contains("score.txt")) {
      check.points = number(files_["score.txt"], "score.txt");
    }
    if (accepted && files_.contains("score_multiplier.txt")) {
      if (check.points) throw std::runtime_error("wrote both score.txt and score_multiplier.txt");
      check.share = number(files_["score_multiplier.txt"], "score_multiplier.txt", 1);
    }
    return check;
  }

  // testlib has one message, which is a student's only on a test that they may see.
  std::optional<Check> read_testlib(int code, const std::string& said,
                                    Convention convention) const {
    const bool fraction = convention == testlib_fraction;
    const auto last_number = [&](const std::string& words) {
      const std::size_t start = run_.log.rfind(words) + words.size();
      return number(run_.log.substr(start, run_.log.find_first_of(" )\r\n", start) - start),
                    "standard error");
    };
    Check check{{Verdict::WA, said}};
    // The exit code of a partial result is the result itself, and so can look like any other.
    if (said.starts_with("partially correct (")) {
      const double value = last_number("partially correct (");
      check.share = std::min(1.0, fraction && value <= 1 ? value : value / 100);
    } else if (code == 7 && run_.log.find("points ") != std::string::npos) {
      const double value =
          number(split(run_.log.substr(run_.log.find("points ") + 6) + " ?")[0], "standard error");
      const double whole = fraction                        ? (value > 1 ? 100 : 1)
                           : convention == testlib_percent ? 100
                                                           : test_.points.value_or(0);
      check.share = value >= whole ? 1 : value / whole;
    } else if (code == 0) {
      check.outcome.verdict = Verdict::AC;
    } else if (code == 2 || code == 4 || code == 8) {
      check.outcome.verdict = Verdict::PE;
    } else if (code != 1) {
      return std::nullopt;
    }
    if (check.share >= 1 - 1e-9) check.outcome.verdict = Verdict::AC;
    return check;
  }

  const Run& run_;
  const Test& test_;
  std::map<std::string, std::string> files_;
};

}  // namespace

sandbox::Request jury_request(const Executable& program, Convention convention, bool interactive,
                              const Allowance& allowance, const Test& test,
                              const CheckedFiles& files) {
  const std::string here = std::string(sandbox::kWorkFolder) + "/";
  // A Kattis checker's folder is its feedback, and holds nothing else.
  const std::string place = convention == kattis ? "/run/test/" : here;
  const std::string input = place + "input";
  const std::string answer = place + "answer";
  const std::string output = here + (interactive ? kInteractorOutput : "user_out");
  const std::map<Convention, std::vector<std::string>> calls{
      {kattis, {input, answer, here}},
      {testlib, {input, output, answer}},
      {testlib_fraction, {input, output, answer}},
      {testlib_percent, {input, output, answer}},
      {hustoj, {input, answer, output}},
      {hustoj_percent, {input, answer, output}},
      {qduoj, {input, output}},
      {syzoj, {}},
      {lemon,
       {input, output, answer, std::to_string(lemon_worth(test)), "score.txt", "message.txt"}}};
  std::vector<std::string> arguments = calls.at(convention);
  arguments.insert(arguments.end(), test.checker_arguments.begin(), test.checker_arguments.end());

  sandbox::Request request = program.request(allowance, arguments);
  request.mounts.insert(request.mounts.end(), {{files.input, input}, {files.answer, answer}});
  request.mounts.insert(request.mounts.end(), files.feedback.begin(), files.feedback.end());
  if (convention != kattis && !interactive) request.input_link = output;
  request.keep_folder = true;
  return request;
}

Check read_answer(Convention convention, const Run& run, const Allowance& allowance,
                  const Test& test, const std::string& who) {
  try {
    const bool ended = run.usage.exceeded == sandbox::Limit::none && run.usage.signal == 0;
    if (auto check = ended ? Answer(run, test).read(convention) : std::nullopt) return *check;
    throw std::runtime_error(describe_failure(run, allowance) +
                             (ended && convention == kattis ? " (42 accepts, 43 rejects)" : ""));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{} failed on {}: {}", who, test.name, error.what()));
  }
}

std::string describe_failure(const sandbox::Result& run, const Allowance& allowance) {
  const auto outcome = decide(run.usage, allowance);
  const std::string how = run.usage.exceeded == sandbox::Limit::cancelled
                              ? "went on waiting after the program had ended"
                          : outcome && (outcome->verdict != Verdict::RE || run.usage.signal != 0)
                              ? outcome->message
                              : fmt::format("exited with code {}", run.usage.exit_code);
  const std::string_view said = trimmed(run.log);
  return said.empty() ? how : fmt::format("{}; it said: {}", how, excerpt(said, 500));
}

}  // namespace gavel
