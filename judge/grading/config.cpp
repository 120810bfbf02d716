#include "judge/grading/config.hpp"

#include "judge/base/embedded.hpp"

namespace gavel {
namespace {

void read_nats(const Yaml& root, const fs::path& folder, NatsSettings& nats) {
  root.allow_keys({"url", "user", "password_file", "ca_file", "patience_seconds"});
  if (const Yaml node = root["url"]) nats.url = node.text();
  if (const Yaml node = root["user"]) nats.user = node.text();
  if (const Yaml node = root["password_file"]) nats.password_file = folder / node.text();
  if (const Yaml node = root["ca_file"]) nats.ca_file = folder / node.text();
  if (const Yaml node = root["patience_seconds"]) nats.patience = from_seconds(node.number(1, 600));
  if (nats.url.empty()) return;
  const bool secure = nats.url.starts_with("tls://");
  // The address is logged, so it must not hold a password.
  if ((!secure && !nats.url.starts_with("nats://")) || nats.url.find('@') != std::string::npos) {
    root["url"].fail("write nats://HOST:PORT or tls://HOST:PORT");
  }
  if (!secure && !nats.ca_file.empty())
    root.fail("`ca_file` needs a `url` that starts with tls://");
  if (nats.user.empty() || nats.password_file.empty()) root.fail("give `user` and `password_file`");
}

}  // namespace

Config::Config(const std::optional<fs::path>& file) {
  apply(Yaml::parse(embedded_file("config/gavel.yaml"), "gavel.yaml"), {});
  if (file) apply(Yaml::parse(read_file(*file, kLargestYaml), *file), file->parent_path());
}

void Config::apply(const Yaml& root, const fs::path& folder) {
  root.allow_keys({"listen", "workers", "bundled_problems", "submissions_per_minute", "testlib",
                   "learned_headers_mib", "explanations", "registration", "session_hours",
                   "web_libraries", "caches_mib", "nats", "sandbox", "languages", "hints"});
  if (const Yaml node = root["listen"]) listen = node.text();
  if (const Yaml node = root["workers"]; node && node.text() != "auto") {
    workers = node.integer(0, kMostWorkers);
  }
  if (const Yaml node = root["bundled_problems"]) bundled_problems = node.boolean();
  if (const Yaml node = root["submissions_per_minute"]) {
    submissions_per_minute = static_cast<int>(node.integer(1, 1'000'000));
  }
  if (const Yaml node = root["learned_headers_mib"])
    learned_headers = MiB(node.integer(0, 1 << 20));
  if (const Yaml node = root["caches_mib"]) caches = MiB(node.integer(0, 1 << 24));
  if (const Yaml node = root["explanations"]) explanations = node.boolean();
  if (const Yaml node = root["registration"]) registration = node.boolean();
  if (const Yaml node = root["session_hours"]) {
    session_length = from_seconds(node.number(0.0001, 24 * 366) * 3600);
  }
  if (const Yaml node = root["web_libraries"]) web_libraries = folder / node.text();
  if (const Yaml node = root["testlib"]) testlib = folder / node.text();

  const Yaml sandbox = root["sandbox"];
  sandbox.allow_keys({"cgroups", "uid_for_root", "visible"});
  if (const Yaml node = sandbox["cgroups"]) cgroups = node.boolean();
  if (const Yaml node = sandbox["uid_for_root"]) {
    uid_for_root = static_cast<unsigned>(node.integer(1, 2'147'483'647));
  }
  if (const Yaml node = sandbox["visible"]) visible = read_visible(node);

  read_nats(root["nats"], folder, nats);
  languages.merge(root["languages"], folder);
  hints.add(root["hints"]);
}

}  // namespace gavel
