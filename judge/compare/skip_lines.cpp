#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "judge/compare/skip.hpp"

namespace gavel {
namespace {

static_assert(std::endian::native == std::endian::little);

using Bytes = char __attribute__((vector_size(16)));
using Words = std::uint64_t __attribute__((vector_size(16)));
using Block = std::array<char, 4096>;

Bytes load(const char* from) {
  Bytes bytes;
  std::memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

// 0xFF for each of 16 bytes that is the space or return of " \n", "\r\n" or " \r\n". Reads 18.
Words padding(const char* from) {
  const Bytes here = load(from);
  const Bytes next = load(from + 1);
  const auto ends = next == '\n';
  const auto ends_soon = ends | ((next == '\r') & (load(from + 2) == '\n'));
  return std::bit_cast<Words>(((here == '\r') & ends) | ((here == ' ') & ends_soon));
}

bool any(Words words) {
  return (words[0] | words[1]) != 0;
}

// Takes the first marked byte out of each word, and out of its marks.
void drop_first(Words& words, Words& marks) {
  const Words from_mark = marks | -marks;
  words ^= (words ^ (words >> 8)) & from_mark;
  marks = (marks >> 8) & from_mark;
}

// Fills the block from the start of the text, without padding. Gives how much of the text that
// took, or 0 if the text may be too short.
std::size_t fill(Block& block, std::string_view text) {
  // At most two bytes in three are padding.
  if (text.size() < 4 * block.size()) return 0;
  const char* from = text.data();
  char* to = block.data();
  char* const end = to + block.size();
  for (; end - to >= 16; from += 16) {
    __builtin_prefetch(from + block.size() / 2);
    auto words = std::bit_cast<Words>(load(from));
    Words marks = padding(from);
    const Words kept = ~marks & 0x0101010101010101;
    while (any(marks)) drop_first(words, marks);
    const auto put = [&](std::uint64_t word, std::uint64_t ones) {
      std::memcpy(to, &word, sizeof word);
      to += (ones * 0x0101010101010101) >> 56;  // The sum of the bytes.
    };
    put(words[0], kept[0]);
    put(words[1], kept[1]);
  }
  for (; to < end; ++from) {
    if ((padding(from)[0] & 1) == 0) *to++ = *from;
  }
  return static_cast<std::size_t>(from - text.data());
}

}  // namespace

void LineSkipper::skip(std::string_view& answer, std::string_view& output) {
  if (answer.size() >= retry_below_) return;
  Block expected;
  Block got;
  std::size_t answer_same = 0;
  std::size_t output_same = 0;
  while (true) {
    const std::size_t answer_taken = fill(expected, answer.substr(answer_same));
    const std::size_t output_taken = fill(got, output.substr(output_same));
    if (answer_taken == 0 || output_taken == 0 || expected != got) break;
    answer_same += answer_taken;
    output_same += output_taken;
  }
  // No line feed is padding, so the last on each side ends the same line.
  answer.remove_prefix(answer.substr(0, answer_same).rfind('\n') + 1);
  output.remove_prefix(output.substr(0, output_same).rfind('\n') + 1);
  retry_below_ = answer.size() - std::min(answer.size(), 4 * expected.size());
}

}  // namespace gavel
