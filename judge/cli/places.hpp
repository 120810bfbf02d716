// Where Gavel's files are.
#pragma once

#include <string>

#include "judge/base/files.hpp"
#include "judge/cli/commands.hpp"
#include "judge/grading/config.hpp"

namespace gavel::cli {

// Empty if it is not set.
std::string environment(const char* name);

fs::path data_folder(const Options& options);
// Throws an Error for a backup, which must stay as it is.
void make_data_folder(const fs::path& data);
// Throws an Error if it is missing beside stored files, which a new one would remove as unused.
fs::path database_file(const fs::path& data);
// The kernel releases it however the process ends.
Fd lock_data_folder(const fs::path& data);
fs::path cache_folder();
fs::path login_file();
fs::path own_program();
fs::path bundled_problems();

Config load_config(const Options& options);
std::string read_source(const Options& options);

}  // namespace gavel::cli
