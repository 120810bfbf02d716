#include "judge/web/assets.hpp"

#include <algorithm>
#include <set>

#include "judge/base/embedded.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/log.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr std::string_view kOwnFolder = "judge/web/static/";

std::set<std::string> library_names() {
  return {"bootstrap5", "chart.js", "codemirror", "katex"};
}

std::optional<HttpReply> cached_reply(const fs::path& name, std::string_view body) {
  const std::map<fs::path, std::string> types{{".css", "text/css; charset=utf-8"},
                                              {".js", "text/javascript; charset=utf-8"},
                                              {".svg", "image/svg+xml"},
                                              {".ttf", "font/ttf"},
                                              {".woff", "font/woff"},
                                              {".woff2", "font/woff2"}};
  if (!types.contains(name.extension())) return std::nullopt;
  HttpReply reply = make_reply(200, std::string(body), types.at(name.extension()));
  reply.headers.find("Cache-Control")->second = "max-age=604800";
  return reply;
}

}  // namespace

Assets::Assets(fs::path libraries) : libraries_(std::move(libraries)) {
  Hasher hasher;
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path.starts_with(kOwnFolder)) hasher.add(file.text);
  }
  own_prefix_ = "/static/" + hasher.finish().substr(0, 12);
  for (const std::string& name : library_names()) {
    const fs::path folder = libraries_ / name;
    if (!fs::exists(folder)) log_warning("web_library_missing", {{"folder", folder.native()}});
  }
}

std::optional<HttpReply> Assets::find(const std::vector<std::string>& path) const {
  if (path == std::vector<std::string>{"api", "v1", "openapi.yaml"}) {
    return make_reply(200, std::string(embedded_file("judge/web/openapi.yaml")),
                      "application/yaml");
  }
  if (path.size() == 3 && path[0] == "static") {
    const auto files = embedded_files();
    const auto file =
        std::ranges::find(files, std::string(kOwnFolder) + path[2], &EmbeddedFile::path);
    if (file != files.end()) return cached_reply(path[2], file->text);
  }
  if (path.size() < 3 || path[0] != "vendor" || !library_names().contains(path[1])) {
    return std::nullopt;
  }
  const std::string name = joined({path.begin() + 1, path.end()}, "/");
  std::error_code missing;
  if (name.find("..") != std::string::npos || printable(name) != name ||
      !fs::is_regular_file(libraries_ / name, missing)) {
    return std::nullopt;
  }
  auto reply = cached_reply(name, "");
  if (reply) reply->body_file = libraries_ / name;
  return reply;
}

}  // namespace gavel
