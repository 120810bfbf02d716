#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/grading/hints.hpp"
#include "judge/grading/languages.hpp"

namespace gavel {

inline constexpr int kMostWorkers = 256;

struct NatsSettings {
  std::string url;  // empty for one machine
  std::string user;
  fs::path password_file;
  fs::path ca_file;
  Duration patience{};
};

// config/gavel.yaml explains the fields.
struct Config {
  // The defaults, changed by what `file` holds.
  explicit Config(const std::optional<fs::path>& file = std::nullopt);

  std::string listen;
  std::optional<int> workers;
  bool bundled_problems = false;
  int submissions_per_minute = 0;
  Bytes learned_headers;
  Bytes caches;
  bool explanations = false;
  bool registration = false;
  Duration session_length{};
  fs::path web_libraries;
  fs::path testlib;
  bool cgroups = false;
  unsigned uid_for_root = 0;
  std::vector<std::string> visible;
  NatsSettings nats;
  Languages languages;
  Hints hints;

 private:
  void apply(const Yaml& root, const fs::path& folder);
};

}  // namespace gavel
