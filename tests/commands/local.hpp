#pragma once

#include <boost/json/serialize.hpp>

#include "tests/support/assertions.hpp"
#include "tests/support/package.hpp"
#include "tests/support/process.hpp"

namespace gavel::testing {

class Local : public ::testing::Test {
 protected:
  std::string folder(const std::string& name, const Files& files) const {
    fs::remove_all(home_.path() / name);
    write_files(home_.path() / name, files);
    return home_.path() / name;
  }

  std::string package(const Files& changes = {}) const {
    return folder("sum", sum_problem(changes));
  }

  // The verdict and any score that a Python program gets.
  std::string judged(const std::string& package, const std::string& python) const {
    const Finished finished = gavel({"judge", package, file("a.py", python), "--json"});
    const auto report = finished.json().as_object();
    if (!report.contains("verdict")) return finished.err;
    return std::string(report.at("verdict").as_string()) +
           (report.contains("score") ? " " + serialize(report.at("score")) : "");
  }

  std::string file(const std::string& name, std::string_view text) const {
    write_file(home_.path() / name, text);
    return home_.path() / name;
  }

  Finished gavel(Words arguments) const {
    arguments.insert(arguments.begin(), built("gavel"));
    return execute(arguments, {"HOME=" + home_.path().native()});
  }

  static Files authored(const std::string& generator, Files more = {}) {
    more.insert(
        {{"generators/generators.yaml", "data: {secret: {data: {made: 'gen.py {seed}'}}}\n"},
         {"generators/gen.py", "import random, sys\n" + generator},
         {"input_validators/two.py",
          "import sys\nsys.exit(42 if len(input().split()) == 2 else 'not two')"},
         {"submissions/accepted/sum.c", kSumInC}});
    return more;
  }

  TempFolder home_;
};

}  // namespace gavel::testing
