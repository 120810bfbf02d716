#include "judge/cli/explanation_printer.hpp"

#include "judge/cli/terminal.hpp"
#include "judge/model/text.hpp"

namespace gavel::cli {
namespace {

constexpr std::size_t kShownText = 2000;

}  // namespace

void print_counterexample(const boost::json::value& found) {
  for (const char* part : {"input", "expected", "output"}) {
    print(paint(std::string("  ") + part, Colour::faint));
    print_indented(excerpt(field(found, part), kShownText), 4);
  }
  print_indented(field(found, "message"), 2);
}

void print_explanation(const boost::json::object& explanation) {
  const auto section = [&](const char* key, const char* heading) {
    const boost::json::value* part = explanation.if_contains(key);
    if (part != nullptr) print(paint(heading, Colour::bold));
    return part;
  };
  if (const auto* found = section("counterexample", "The smallest failing input")) {
    print_counterexample(*found);
  }
  for (const auto& [key, heading] : {std::pair{"search", "No failing input to show"},
                                     {"crash", "The line that broke"},
                                     {"growth", "How the time grows"}}) {
    if (const auto* part = section(key, heading)) print_indented(field(*part, "message"), 2);
  }
}

}  // namespace gavel::cli
