#pragma once

#include <boost/json/serialize.hpp>

#include "tests/support/assertions.hpp"
#include "tests/support/daemon.hpp"

namespace gavel::testing {

// A daemon with one worker, the published problem `sum`, an instructor and a student.
class Served : public ::testing::Test {
 protected:
  void SetUp() override {
    daemon_.start({"--workers", "1"});
    const Finished added = add_problem({}, {"--publish"});
    ASSERT_EQ(added.code, 0) << added.err;
  }

  Finished add_problem(const Files& changes, Words options = {}) const {
    options.insert(options.begin(),
                   {"problem", "add", daemon_.folder("sum", sum_problem(changes))});
    return daemon_.as(instructor_, options);
  }

  Finished submit(const std::string& token, const std::string& python, Words options = {}) const {
    options.insert(options.begin(), {"submit", "sum", daemon_.file("main.py", python)});
    return daemon_.as(token, options);
  }

  boost::json::value report(const std::string& token, int id, bool wait = true) const {
    Words command{"show", std::to_string(id), "--json"};
    if (wait) command.emplace_back("--wait");
    return daemon_.as(token, command).json();
  }

  // With no precompiled header or Java to prepare, the one worker is free from the start.
  Daemon daemon_{
      "bundled_problems: false\nsubmissions_per_minute: 6\n"
      "languages: {cpp: {precompile: }, cpp17: {precompile: }, java: {support: {files: []}}}\n"};
  std::string instructor_ = daemon_.add_user("instructor", "instructor");
  std::string student_ = daemon_.add_user("学生", "student");
};

}  // namespace gavel::testing
