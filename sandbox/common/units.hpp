#pragma once

#include <chrono>
#include <compare>
#include <cstdint>

namespace gavel {

using Duration = std::chrono::microseconds;

struct Bytes {
  std::int64_t count = 0;

  constexpr std::int64_t kib() const { return count >> 10; }
  constexpr std::int64_t mib() const { return count >> 20; }
  constexpr std::size_t size() const { return static_cast<std::size_t>(count); }

  constexpr auto operator<=>(const Bytes&) const = default;
  constexpr Bytes operator+(Bytes other) const { return {count + other.count}; }
  constexpr Bytes operator-(Bytes other) const { return {count - other.count}; }
  constexpr Bytes operator*(std::int64_t factor) const { return {count * factor}; }
  constexpr Bytes& operator+=(Bytes other) { return *this = *this + other; }
};

constexpr Bytes bytes(std::size_t count) {
  return {static_cast<std::int64_t>(count)};
}
constexpr Bytes KiB(std::int64_t count) {
  return {count * 1024};
}
constexpr Bytes MiB(std::int64_t count) {
  return KiB(count * 1024);
}

constexpr std::int64_t milliseconds(Duration time) {
  return std::chrono::round<std::chrono::milliseconds>(time).count();
}
constexpr double seconds(Duration time) {
  return std::chrono::duration<double>(time).count();
}
constexpr Duration from_seconds(double count) {
  return std::chrono::round<Duration>(std::chrono::duration<double>(count));
}

}  // namespace gavel
