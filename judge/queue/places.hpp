#pragma once

#include <chrono>
#include <mutex>
#include <unordered_map>

#include "judge/store/database.hpp"

namespace gavel {

// Where waiting submissions stand. A long queue is read once a second, however many ask.
// Any thread may use it.
class QueuePlaces {
 public:
  struct Place {
    std::size_t position = 0;  // 1 for the next, unless others arrive
    std::size_t length = 0;
  };

  explicit QueuePlaces(Database& database) : database_(database) {}

  Place of(std::int64_t judging);

 private:
  Database& database_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point read_;
  std::unordered_map<std::int64_t, std::size_t> positions_;
};

}  // namespace gavel
