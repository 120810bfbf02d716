#include "judge/cli/places.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdlib>

#include "judge/model/error.hpp"
#include "judge/model/problem.hpp"
#include "judge/service/backup.hpp"

namespace gavel::cli {
namespace {

// As the XDG Base Directory specification says.
fs::path user_folder(const char* variable, const char* within_home) {
  if (const fs::path set = environment(variable); set.is_absolute()) return set / "gavel";
  fs::path home = environment("HOME");
  if (const passwd* user = home.empty() ? getpwuid(geteuid()) : nullptr) home = user->pw_dir;
  if (home.empty()) throw Error(std::string("set HOME or ") + variable);
  return home / within_home / "gavel";
}

}  // namespace

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

fs::path data_folder(const Options& options) {
  return options.data.empty() ? user_folder("XDG_DATA_HOME", ".local/share")
                              : fs::absolute(options.data);
}

void make_data_folder(const fs::path& data) {
  if (is_backup(data)) {
    throw Error(data.native() + " is a backup; make a data folder of it with `gavel restore`");
  }
  make_folder(data, 0700);
}

fs::path database_file(const fs::path& data) {
  fs::path file = data / "gavel.db";
  const fs::path blobs = data / "files/v1/blobs";
  if ((!fs::exists(file) || fs::is_empty(file)) && fs::exists(blobs) && !fs::is_empty(blobs)) {
    throw Error(file.native() +
                " is missing or empty, but its files are there; put it back, run "
                "`gavel restore`, or choose a new folder with --data");
  }
  return file;
}

Fd lock_data_folder(const fs::path& data) {
  Fd lock = open_at(AT_FDCWD, data / "daemon.lock", O_RDWR | O_CREAT, 0600);
  if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
    throw Error("another daemon is using " + data.native() + "; choose a folder with --data");
  }
  return lock;
}

fs::path cache_folder() {
  return user_folder("XDG_CACHE_HOME", ".cache");
}

fs::path login_file() {
  return user_folder("XDG_CONFIG_HOME", ".config") / "login.json";
}

fs::path own_program() {
  return fs::read_symlink("/proc/self/exe");
}

fs::path bundled_problems() {
  return own_program().parent_path().parent_path() / "share/gavel/problems";
}

Config load_config(const Options& options) {
  if (!options.config.empty()) return Config(options.config);
  const fs::path usual = "/etc/gavel/gavel.yaml";
  return fs::exists(usual) ? Config(usual) : Config();
}

std::string read_source(const Options& options) {
  return read_file(options.source, kLargestSource);
}

}  // namespace gavel::cli
