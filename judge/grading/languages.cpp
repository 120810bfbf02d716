#include "judge/grading/languages.hpp"

#include <fmt/core.h>
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "judge/base/embedded.hpp"
#include "judge/base/hash.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

Command read_command(const Yaml& node) {
  Command command = node.texts();
  if (!node.is_list() || command.empty() || !command[0].starts_with('/')) {
    node.fail("a command is a list of arguments that starts with an absolute path");
  }
  return command;
}

void read_support(const Yaml& node, const std::optional<fs::path>& folder, Language& language) {
  node.allow_keys({"files", "prepare"});
  language.support.clear();
  for (const std::string& file : node["files"].texts()) {
    language.support[fs::path(file).filename()] =
        folder ? read_file(*folder / file, MiB(1)) : std::string(embedded_file("config/" + file));
  }
  language.prepare = node["prepare"] ? read_command(node["prepare"]) : Command();
}

void read_language(const Yaml& node, const std::optional<fs::path>& folder, Language& language) {
  node.allow_keys({"name", "extensions", "icpc", "package", "source", "compile", "run", "version",
                   "toolchain", "visible", "support", "precompile", "runtime_mib", "probe",
                   "checked", "explains"});
  for (const auto& [key, value] : node.entries()) {
    if (key == "name") language.name = value.text();
    if (key == "extensions") language.extensions = value.texts();
    if (key == "icpc") language.icpc = value.text();
    if (key == "package") language.package = value.text();
    if (key == "source") language.source = value.text();
    if (key == "compile") language.compile = read_command(value);
    if (key == "run") language.run = read_command(value);
    if (key == "version") language.version = read_command(value);
    if (key == "toolchain") language.toolchain = value.texts();
    if (key == "visible") language.visible = read_visible(value);
    if (key == "support") read_support(value, folder, language);
    if (key == "runtime_mib") language.runtime = MiB(value.integer(0, 4096));
    if (key == "probe") language.probe = value.text();
    if (key == "explains") language.explains = value.texts();
  }
  // The header is exact only for the flags that it was built with.
  if (node.has("compile") || node.has("precompile")) language.precompile.reset();
  if (const Yaml precompile = node["precompile"]) {
    precompile.allow_keys({"header", "command", "use"});
    language.precompile = {precompile["header"].text(), read_command(precompile["command"]),
                           precompile["use"].texts()};
  }
  if (language.source.empty() || language.run.empty()) {
    node.fail("a language needs `source` and `run`");
  }
  // With other commands, the checked variant would no longer be the same program.
  if (node.has("compile") || node.has("run") || node.has("checked")) language.checked.reset();
  if (const Yaml changes = node["checked"]) {
    Language checked = language;
    read_language(changes, folder, checked);
    language.checked = std::make_shared<const Language>(std::move(checked));
  }
}

std::vector<std::string> host_programs(const Language& language) {
  std::vector<std::string> programs;
  for (const Command* command :
       {&language.prepare, &language.compile, &language.run, &language.version}) {
    if (!command->empty() && !command->front().starts_with("/run/")) {
      programs.push_back(command->front());
    }
  }
  return programs;
}

}  // namespace

std::vector<std::string> read_visible(const Yaml& node) {
  for (const std::string& path : node.texts()) {
    const std::vector<std::string> parts = split(path, "/");
    if (!path.starts_with('/') || parts.empty() || parts[0] == "tmp" || parts[0] == "run" ||
        parts[0] == "proc" || parts[0] == "dev") {
      node.fail("cannot show " + path +
                ": give an absolute path outside /tmp, /run, /proc and /dev");
    }
  }
  return node.texts();
}

std::vector<std::string> expand_patterns(const std::vector<std::string>& patterns) {
  std::vector<std::string> paths;
  for (const std::string& pattern : patterns) {
    glob_t found{};
    if (glob(pattern.c_str(), 0, nullptr, &found) == 0) {
      paths.insert(paths.end(), found.gl_pathv, found.gl_pathv + found.gl_pathc);
    }
    globfree(&found);
  }
  return paths;
}

bool Language::compiles(const fs::path& file) const {
  return std::ranges::count(extensions, file.extension().native()) > 0;
}

std::optional<std::string> Language::obstacle() const {
  for (const std::string& program : host_programs(*this)) {
    if (access(program.c_str(), X_OK) == 0) continue;
    return fmt::format("{} is not installed ({} is missing){}", name, program,
                       package.empty() ? "" : "; run `sudo apt-get install " + package + "`");
  }
  return std::nullopt;
}

std::string Language::identity() const {
  std::vector<std::string> parts = expand_patterns(toolchain);
  for (std::string& program : host_programs(*this)) parts.push_back(std::move(program));
  for (std::string& part : parts) {
    struct stat file{};
    stat(part.c_str(), &file);
    part += fmt::format(" {} {}.{}", file.st_size, file.st_mtim.tv_sec, file.st_mtim.tv_nsec);
  }
  return key_of(parts);
}

Languages::Languages() {
  merge(Yaml::parse(embedded_file("config/languages.yaml"), "languages.yaml"), std::nullopt);
}

void Languages::merge(const Yaml& definitions, const std::optional<fs::path>& folder) {
  for (const auto& [id, node] : definitions.entries()) {
    const auto known = std::ranges::find(all_, id, &Language::id);
    read_language(node, folder,
                  known != all_.end() ? *known : all_.emplace_back(Language{.id = id, .name = id}));
  }
}

const Language* Languages::for_file(const fs::path& file) const {
  // Windows users' files may be named MAIN.CPP.
  for (const fs::path& name : {file, fs::path(lowered(file.native()))}) {
    for (const Language& language : all_) {
      if (language.compiles(name)) return &language;
    }
  }
  return nullptr;
}

std::vector<std::string> Languages::ids_for(const std::string& code) const {
  std::vector<std::string> ids;
  for (const Language& language : all_) {
    if (language.id == code || language.icpc == code) ids.push_back(language.id);
  }
  return ids;
}

std::vector<Source> Languages::candidates_for(const Source& source) const {
  std::vector<Source> candidates{source};
  const std::string& code = get(source.language).icpc;
  if (code.empty()) return candidates;
  for (const std::string& id : ids_for(code)) {
    if (id != source.language && !get(id).obstacle()) {
      candidates.push_back({id, source.files, source.entry});
    }
  }
  return candidates;
}

const Language& Languages::get(const std::string& id) const {
  std::vector<std::string> ids;
  for (const Language& language : all_) {
    if (language.id == id) return language;
    if (language.offered()) ids.push_back(language.id);
  }
  throw Error(fmt::format("unknown language `{}`; choose from {}", excerpt(id, 40), joined(ids)));
}

const Language& Languages::choose(const std::string& id, const fs::path& file) const {
  if (!id.empty()) return get(id);
  if (const Language* language = for_file(file)) return *language;
  std::vector<std::string> choices;
  choices.reserve(all_.size());
  for (const Language& language : all_) {
    if (language.offered())
      choices.push_back(fmt::format("{} ({})", language.id, language.extensions[0]));
  }
  throw Error(fmt::format("cannot tell the language of `{}` from its name; give one of {}",
                          excerpt(file.native(), 80), joined(choices)));
}

}  // namespace gavel
