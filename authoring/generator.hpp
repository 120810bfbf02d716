// What every test generator needs: its command line and a source of random numbers.
//
// A generator is called as `gen KIND SIZE SEED`, and its output depends on nothing else. The
// standard distributions and std::shuffle differ between libraries, so they are not used. Draw at
// most one number per statement: C++ leaves the order of a call's arguments open.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <utility>

namespace authoring {

// The SplitMix64 sequence.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // Returns a number from low to high, both included. Needs low <= high.
  int between(int low, int high) {
    const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>(next() % count));
  }

  // Returns a number at most a tenth below size: size itself when that is under 10.
  int near(int size) { return between(size - size / 10, size); }

  bool one_in(int count) { return between(1, count) == 1; }

  template <typename Sequence>
  auto pick(const Sequence& items) {
    return items[between(0, static_cast<int>(items.size()) - 1)];
  }

  template <typename Sequence>
  void shuffle(Sequence& items) {
    for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
      const int other = between(0, last);
      std::swap(items[last], items[other]);
    }
  }

 private:
  std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t bits = state_;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

struct Request {
  std::string_view kind;
  int size;
  std::uint64_t seed;
};

// Reads the command line. Exits with status 2 unless KIND is one of the space-separated `kinds`,
// SIZE is from 1 to max_size and SEED is a number.
inline Request parse_request(int argc, char** argv, std::string_view kinds, int max_size) {
  const auto is_listed = [kinds](std::string_view kind) {
    for (std::string_view rest = kinds; !rest.empty();) {
      const std::string_view word = rest.substr(0, rest.find(' '));
      if (word == kind) {
        return true;
      }
      rest.remove_prefix(word.size() < rest.size() ? word.size() + 1 : rest.size());
    }
    return false;
  };
  const auto is_number = [](std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
  };
  if (argc == 4 && is_listed(argv[1]) && is_number(argv[2]) && is_number(argv[3])) {
    const long long size = std::strtoll(argv[2], nullptr, 10);
    if (size >= 1 && size <= max_size) {
      return {argv[1], static_cast<int>(size), std::strtoull(argv[3], nullptr, 10)};
    }
  }
  std::fprintf(stderr, "usage: gen KIND SIZE SEED\n  KIND: %.*s\n  SIZE: 1 to %d\n",
               static_cast<int>(kinds.size()), kinds.data(), max_size);
  std::exit(2);
}

// Prints integers on one line, a space between neighbours.
template <typename Sequence>
void print_line(const Sequence& numbers) {
  const char* format = "%d";
  for (const int number : numbers) {
    std::printf(format, number);
    format = " %d";
  }
  std::putchar('\n');
}

}  // namespace authoring
