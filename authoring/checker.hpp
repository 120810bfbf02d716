// What every output validator needs. One is called as `checker INPUT ANSWER FEEDBACK_DIR/` with the
// submission's output on standard input. It exits with 42 to accept, with 43 to reject, and with 1
// when the fault lies in the package. Any whitespace may separate the tokens of the output.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace authoring {

class Checker {
 public:
  Checker(int argc, char** argv) {
    if (argc < 4) {
      std::fputs("usage: checker INPUT ANSWER FEEDBACK_DIR/ < OUTPUT\n", stderr);
      std::exit(kBroken);
    }
    input_.open(argv[1]);
    answer_.open(argv[2]);
    feedback_dir_ = argv[3];
  }

  long long from_input() { return read_trusted(input_, "input"); }
  long long from_answer() { return read_trusted(answer_, "answer"); }

  // Reads the submission's next token, and rejects it unless it is an integer from low to high.
  // `what` names the value for the student, as in "the column for row 3".
  long long from_output(const std::string& what, long long low, long long high) const {
    const std::string token = next_token();
    if (token.empty()) {
      reject("The output ends before " + what + ".");
    }
    const std::optional<long long> value = parse(token);
    if (!value || *value < low || *value > high) {
      reject("Expected " + what + ", an integer from " + std::to_string(low) + " to " +
             std::to_string(high) + ", but found \"" + token + "\".");
    }
    return *value;
  }

  // Rejects the output if any token is left.
  void expect_end() const {
    const std::string token = next_token();
    if (!token.empty()) {
      reject("The output should have ended, but goes on with \"" + token + "\".");
    }
  }

  // Returns the exit status that means "accepted".
  [[nodiscard]] int accept() const {
    expect_end();
    return kAccepted;
  }

  [[noreturn]] void reject(const std::string& message) const {
    for (const char* name : {"teammessage.txt", "judgemessage.txt"}) {
      write_feedback(name, message);
    }
    std::exit(kRejected);
  }

  // Reports a fault of the package, such as an output that beats the answer.
  [[noreturn]] void fail(const std::string& message) const {
    write_feedback("judgemessage.txt", message);
    std::fprintf(stderr, "%s\n", message.c_str());
    std::exit(kBroken);
  }

 private:
  static constexpr int kAccepted = 42;
  static constexpr int kRejected = 43;
  static constexpr int kBroken = 1;
  static constexpr std::size_t kMaxDigits = 18;  // Always fits a long long.
  static constexpr std::size_t kMaxToken = 24;

  static bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

  // Returns "" at the end of the output. The result is fit to quote in a message: a long token is
  // cut short, and a byte that is not printable ASCII becomes '?'. Neither can pass for a number.
  static std::string next_token() {
    int byte = std::getchar();
    while (is_space(byte)) {
      byte = std::getchar();
    }
    std::string token;
    for (; byte != EOF && !is_space(byte); byte = std::getchar()) {
      if (token.size() == kMaxToken) {
        return token + "...";
      }
      token += byte > ' ' && byte <= '~' ? static_cast<char>(byte) : '?';
    }
    return token;
  }

  static std::optional<long long> parse(const std::string& token) {
    const std::string_view digits = token.c_str() + (token.starts_with('-') ? 1 : 0);
    if (digits.empty() || digits.size() > kMaxDigits ||
        digits.find_first_not_of("0123456789") != std::string_view::npos) {
      return std::nullopt;
    }
    return std::strtoll(token.c_str(), nullptr, 10);
  }

  long long read_trusted(std::ifstream& file, const char* name) const {
    long long value = 0;
    if (!(file >> value)) {
      fail(std::string("Cannot read a number from the ") + name + " file.");
    }
    return value;
  }

  void write_feedback(const char* name, const std::string& message) const {
    std::ofstream(feedback_dir_ + "/" + name) << message << '\n';
  }

  std::ifstream input_;
  std::ifstream answer_;
  std::string feedback_dir_;
};

}  // namespace authoring
