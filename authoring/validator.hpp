// The strict reader behind every input validator. It reads standard input and lets nothing pass
// unasked: no extra space, carriage return, plus sign or leading zero. The first fault ends the
// program with status 43 and a reason on standard error.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

namespace authoring {

class Validator {
 public:
  // Reads a number without a sign. Needs 0 <= low and high < 10^17.
  long long integer(std::string_view name, long long low, long long high) {
    const bool starts_with_zero = next_ == '0';
    long long value = 0;
    int digits = 0;
    while (next_ >= '0' && next_ <= '9' && value <= high) {
      value = value * 10 + (next_ - '0');
      ++digits;
      advance();
    }
    if (digits == 0 || value < low || value > high) {
      reject(std::string(name) + " must be an integer from " + std::to_string(low) + " to " +
             std::to_string(high));
    }
    if (starts_with_zero && digits > 1) {
      reject(std::string(name) + " has a leading zero");
    }
    return value;
  }

  // Reads 1 to max_length characters of the alphabet.
  void word(std::string_view name, std::string_view alphabet, int max_length) {
    int length = 0;
    while (length <= max_length && !at_end() &&
           alphabet.find(static_cast<char>(next_)) != std::string_view::npos) {
      ++length;
      advance();
    }
    if (length == 0 || length > max_length) {
      reject(std::string(name) + " must be 1 to " + std::to_string(max_length) +
             " characters from " + std::string(alphabet));
    }
  }

  void space() {
    require(next_ == ' ', "expected a space");
    advance();
  }

  void newline() {
    require(next_ == '\n', "expected the end of the line");
    advance();
    ++line_;
  }

  [[nodiscard]] bool at_end() const { return next_ == EOF; }

  void require(bool holds, std::string_view reason) const {
    if (!holds) {
      reject(reason);
    }
  }

  // Requires the end of the input, and returns the exit status that means "valid".
  [[nodiscard]] int finish() const {
    require(at_end(), "expected the end of the input");
    return kValid;
  }

 private:
  static constexpr int kValid = 42;
  static constexpr int kInvalid = 43;

  void advance() { next_ = std::getchar(); }

  [[noreturn]] void reject(std::string_view reason) const {
    std::fprintf(stderr, "line %d: %.*s\n", line_, static_cast<int>(reason.size()), reason.data());
    std::exit(kInvalid);
  }

  int next_ = std::getchar();
  int line_ = 1;
};

}  // namespace authoring
