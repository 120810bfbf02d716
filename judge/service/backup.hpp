// A backup is a folder laid out like a data folder, without its caches.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "judge/base/files.hpp"

namespace gavel {

struct Survey {
  std::size_t files = 0;  // that the database refers to
  Bytes size;
  std::vector<std::string> faults;
};

bool is_backup(const fs::path& folder);

// These work while a daemon uses `data`.
// Reads every page of the database and every byte of its files.
Survey check_data(const fs::path& data);
// Makes a backup, or brings one up to date. One that is cut short is still the earlier one.
// A file that is damaged in both places is a fault, and the rest is saved all the same.
Survey back_up(const fs::path& data, const fs::path& backup);

// Into a folder without a database. Throws an Error if the backup's own is damaged.
Survey restore(const fs::path& backup, const fs::path& data);

}  // namespace gavel
