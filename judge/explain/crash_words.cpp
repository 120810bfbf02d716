#include "judge/explain/crash_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "judge/model/text.hpp"

namespace gavel {
namespace {

// The first whose parts are in a fault's kind and in its notes applies.
struct Rule {
  std::string_view kind;
  std::string_view note;
  std::string_view message;
};

constexpr std::string_view kFreed =
    "line {} uses memory that was freed, or an iterator or reference that is no longer valid";
constexpr std::string_view kEmpty = "line {} takes an element from an empty container";
constexpr std::string_view kBadFree = "line {} frees memory that is not allocated";
constexpr std::string_view kBadSize = "line {} asks for an array of a negative or huge size";

constexpr auto kRules = std::to_array<Rule>({
    {"null-pointer", "", "line {} uses a null pointer"},
    {"bad-address", "", "line {} uses an invalid address: look for a bad index or pointer"},
    {"use-after-free", "", kFreed},
    {"use-after-", "", "line {} uses a local variable that no longer exists"},
    {"double-free", "", kBadFree},
    {"bad-free", "", kBadFree},
    {"param-overlap", "", "line {} copies between ranges that overlap"},
    {"negative-size", "", kBadSize},
    {"allocation-size", "", kBadSize},
    {"calloc-overflow", "", kBadSize},
    {"vla", "", kBadSize},
    {"divide-by-zero", "", "line {} divides by zero"},
    {"signed-integer-overflow", "", "line {} overflows: the result does not fit its signed type"},
    {"shift-base", "", "line {} shifts a value beyond what its type holds"},
    {"shift", "", "line {} shifts by a negative number of bits, or by too many for the type"},
    {"missing-return", "", "the function at line {} ends without returning a value"},
    {"assert", "", "line {} has an assertion that fails"},
    {"library", "empty()", kEmpty},
    {"library", "nullptr", "line {} uses a null pointer"},
    {"library", "pointer()", "line {} uses a null pointer"},
    {"library", "", "line {} calls the standard library in a way that it does not allow"},
    {"abort", "", "line {} aborts the program"},
    {"time", "", "line {} was running when the time ran out"},
    {"recursion", "", "line {} recurses too deeply, perhaps without end"},
    {"local-arrays", "", "line {} declares a local array that is too large"},
    {"stack", "", "the function at line {} has local arrays that are too large"},
});

constexpr std::string_view kIndex = "an index is out of range";
constexpr std::string_view kDivision = "a division by zero";
constexpr std::string_view kDeep = "the recursion is too deep, perhaps without end";
constexpr std::string_view kNoInput = "there is no more input to read";
constexpr std::string_view kNumber = "the text is not a number of that type";
constexpr std::string_view kSize = "a size is negative or too large";
constexpr std::string_view kValue = "a value is not of the form or the length expected";

struct Exception {
  std::string_view reported;
  std::string_view meaning;
  std::string_view shown;  // where that is not the last part of `reported`
};

constexpr auto kExceptions = std::to_array<Exception>({
    {"St12out_of_range", "an index, a key or a number is out of range", "std::out_of_range"},
    {"St16invalid_argument", kValue, "std::invalid_argument"},
    {"St12length_error", kSize, "std::length_error"},
    {"St20bad_array_new_length", kSize, "std::bad_array_new_length"},
    {"St9bad_alloc", kSize, "std::bad_alloc"},
    {"St11logic_error", "", "std::logic_error"},
    {"St13runtime_error", "", "std::runtime_error"},
    {"St17bad_function_call", "", "std::bad_function_call"},
    {"St19bad_optional_access", "", "std::bad_optional_access"},

    {"IndexError", kIndex},
    {"KeyError", "the key is not there"},
    {"ZeroDivisionError", kDivision},
    {"RecursionError", kDeep},
    {"EOFError", kNoInput},
    {"ValueError", kValue},
    {"TypeError", "a value has the wrong type for the operation"},
    {"NameError", "a name is not defined"},
    {"UnboundLocalError", "a local variable is used before it has a value"},
    {"AttributeError", "the object has no such attribute"},
    {"ModuleNotFoundError", "the module is not installed"},
    {"ArithmeticError"},
    {"AssertionError"},
    {"Exception"},
    {"FileNotFoundError"},
    {"ImportError"},
    {"MemoryError"},
    {"NotImplementedError"},
    {"OSError"},
    {"OverflowError"},
    {"PermissionError"},
    {"RuntimeError"},
    {"StopIteration"},
    {"SyntaxError"},
    {"UnicodeDecodeError"},
    {"UnicodeEncodeError"},

    {"java.lang.ArrayIndexOutOfBoundsException", kIndex},
    {"java.lang.StringIndexOutOfBoundsException", kIndex},
    {"java.lang.IndexOutOfBoundsException", kIndex},
    {"java.lang.NullPointerException", "a value is null"},
    {"java.lang.ArithmeticException", "usually a division by zero"},
    {"java.lang.StackOverflowError", kDeep},
    {"java.lang.NumberFormatException", kNumber},
    {"java.util.InputMismatchException", kNumber},
    {"java.lang.NegativeArraySizeException", kSize},
    {"java.util.NoSuchElementException", "the input or a collection has no more elements"},
    {"java.util.ConcurrentModificationException", "a collection changed during a loop over it"},
    {"java.io.FileNotFoundException"},
    {"java.io.IOException"},
    {"java.lang.ArrayStoreException"},
    {"java.lang.AssertionError"},
    {"java.lang.ClassCastException"},
    {"java.lang.Exception"},
    {"java.lang.IllegalArgumentException"},
    {"java.lang.IllegalStateException"},
    {"java.lang.RuntimeException"},
    {"java.lang.UnsupportedOperationException"},
    {"java.util.EmptyStackException"},
    {"java.util.IllegalFormatConversionException"},
});

std::string exception_in_words(std::string_view type, int line) {
  const auto* const known = std::ranges::find(kExceptions, type, &Exception::reported);
  if (known == kExceptions.end()) {
    return fmt::format("line {} throws an exception that nothing catches", line);
  }
  const std::string_view name =
      known->shown.empty() ? known->reported.substr(known->reported.rfind('.') + 1) : known->shown;
  if (known->meaning.empty()) return fmt::format("line {} throws `{}`", line, name);
  return fmt::format("line {} throws `{}`: {}", line, name, known->meaning);
}

bool is_out_of_bounds(const ReportedFault& fault) {
  if (fault.kind == "library") return fault.says("size()") || fault.says("_Nm");
  return fault.is("out-of-bounds") || fault.is("buffer-") || fault.is("container-overflow") ||
         fault.is("unknown-crash");
}

// AddressSanitizer's words changed with GCC 13. Between two variables, it names both.
std::string place_in_words(const ReportedFault& fault, std::string_view name) {
  const bool before = fault.says("ndex -") || fault.says(" underflows ") ||
                      fault.says(" to the left of ") || fault.says(" bytes before ");
  const bool after = (fault.is("out-of-bounds") && !before) || fault.is("container") ||
                     fault.says(" overflows ") || fault.says(" to the right of ") ||
                     fault.says(" bytes after ");
  if (before == after) {
    return name.empty() ? "outside the bounds of an array"
                        : fmt::format("outside the bounds of `{}`", name);
  }
  if (name.empty()) return before ? "before the start of an array" : "past the end of an array";
  return before ? fmt::format("before the start of `{}`", name)
                : fmt::format("past the end of `{}`", name);
}

}  // namespace

std::optional<std::string> fault_in_words(const ReportedFault& fault, int line,
                                          const Subject& subject) {
  if (fault.kind == "exception") return exception_in_words(trimmed(fault.notes), line);
  if (is_out_of_bounds(fault)) {
    const std::string place = place_in_words(fault, subject.name);
    if (subject.touch == Touch::reads) return fmt::format("line {} reads {}", line, place);
    if (subject.touch == Touch::writes) return fmt::format("line {} writes {}", line, place);
    return fmt::format("line {} reaches {}", line, place);
  }
  for (const Rule& rule : kRules) {
    if (fault.is(rule.kind) && fault.says(rule.note)) {
      return fmt::format(fmt::runtime(rule.message), line);
    }
  }
  return std::nullopt;
}

}  // namespace gavel
