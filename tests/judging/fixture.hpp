#pragma once

#include "judge/grading/compile.hpp"
#include "judge/grading/pipeline.hpp"
#include "tests/support/assertions.hpp"
#include "tests/support/each_backend.hpp"
#include "tests/support/package.hpp"

namespace gavel::testing {

using enum Verdict;

// One secret test: the sum of 1 and 2, in 2 s and 64 MiB.
class Judging {
 protected:
  explicit Judging(Worker& worker) : judge_(worker) {
    problem_.limits.run = {2s, MiB(64), MiB(8)};
    set_test("1 2\n", "3\n");
  }

  void set_test(std::string_view input, std::string_view answer) {
    problem_.tests = {{"secret/1", 0, shared().store.put(input), shared().store.put(answer)}};
  }

  static Source source(const std::string& language, std::string_view text) {
    return single_file(shared().store, shared().config.languages.get(language), text);
  }

  Verdict verdict(const std::string& language, std::string_view text) {
    report_ = judge(
        judge_, {.problem = problem_, .source = source(language, text), .procedure = procedure_});
    return report_.verdict;
  }

  // A C program with the usual headers, `globals`, and a main that holds `body`.
  Verdict c(const std::string& body, const std::string& globals = "") {
    return verdict("c",
                   "#include <assert.h>\n#include <signal.h>\n#include <stdio.h>\n"
                   "#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n"
                   "#include <unistd.h>\n" +
                       globals + "\nint main(void) {" + body + "}\n");
  }

  Verdict java(const std::string& body, const std::string& members = "") {
    return verdict("java", "import java.util.*; public class Main {" + members +
                               " public static void main(String[] args) throws Exception {" + body +
                               "}}");
  }

  const TestResult& test() const { return report_.tests.at(0); }

  std::string why() const {
    return report_.fault + report_.compile.log +
           (report_.tests.empty() ? "" : test().message + test().errors);
  }

  Worker& judge_;
  Problem problem_;
  Procedure procedure_;
  Report report_;
};

class JudgingOnEachBackend : public EachBackend, protected Judging {
 protected:
  JudgingOnEachBackend() : Judging(worker_) {}
};

class OneWorker : public ::testing::Test {
 protected:
  Site site_ = make_site();
  Worker worker_{site_, Processors().ids[0]};
};

class JudgingTest : public OneWorker, protected Judging {
 protected:
  JudgingTest() : Judging(worker_) {}
};

// C statements that use this much CPU time and then print the answer.
inline std::string burn(int milliseconds) {
  return "while (clock() < " + std::to_string(milliseconds) + "000L) {} puts(\"3\");";
}

}  // namespace gavel::testing
