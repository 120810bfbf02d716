#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <ostream>
#include <string>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/model/verdict.hpp"

namespace gavel {

inline void PrintTo(Verdict verdict, std::ostream* out) {
  *out << code(verdict);
}

inline void PrintTo(Bytes size, std::ostream* out) {
  *out << in_words(size);
}

namespace testing {

using namespace std::chrono_literals;
using ::testing::AllOf;
using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

// The message of the Error that `action` throws.
template <class Action>
std::string refusal(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "(not refused)";
}

}  // namespace testing
}  // namespace gavel
