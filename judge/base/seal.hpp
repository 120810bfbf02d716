// A stored file's time of modification is its seal: the seconds say when it was last used, and the
// nanoseconds that its content has been checked since this boot. A write or a power cut breaks it.
#pragma once

#include <sys/stat.h>

#include <chrono>
#include <map>

#include "judge/base/files.hpp"

namespace gavel {

// A file in use is sealed again this often.
inline constexpr std::chrono::hours kSealRenewal{1};

enum class Seal { broken, aged, fresh };

Seal seal_of(const fs::path& file);
Seal seal_of(const struct stat& file);
// `checked` is the file's time from before its content was checked. One written since is left.
void seal(const fs::path& file, fs::file_time_type checked);

// Of a file, or of all those beneath a folder.
using FileTimes = std::map<fs::path, fs::file_time_type>;
FileTimes times_of(const fs::path& path);

}  // namespace gavel
