#pragma once

#include <boost/json/value.hpp>

#include "judge/cli/commands.hpp"

namespace gavel::cli {

// Prints a report, from here or from a server, as it grows.
class ReportPrinter {
 public:
  explicit ReportPrinter(bool json) : json_(json) {}

  void add_test(const boost::json::value& test);
  // Prints the tests that are new in an unfinished report.
  void update(const boost::json::object& report);
  // Prints the rest, and gives the exit status that the verdict calls for.
  Exit finish(const boost::json::object& report);

 private:
  void add_new_tests(const boost::json::object& report);

  bool json_;
  std::size_t printed_ = 0;
};

}  // namespace gavel::cli
