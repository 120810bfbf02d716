#include "judge/problem/icpc/context.hpp"

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel::icpc {
namespace {

constexpr Bytes kLargestProgramFile = MiB(16);
constexpr std::size_t kMostProgramFiles = 500;

}  // namespace

void Context::warn(const std::string& file, const std::string& message) {
  package.warnings.push_back(tree.label(file) + ": " + message);
}

void Context::refuse(const std::string& file, const std::string& message) const {
  throw Error(tree.label(file) + ": " + message);
}

std::string Context::with_constants(std::string text) const {
  for (const auto& [mark, value] : constants) text = replaced(text, mark, value);
  return text;
}

Yaml Context::yaml(const std::string& file, bool substitute) const {
  if (!tree.has(file)) return {};
  const std::string text = tree.read(file, kLargestYaml);
  return Yaml::parse(substitute ? with_constants(text) : text, tree.label(file));
}

Source Context::program(const std::string& path, const std::string& language,
                        const std::string& entry) const {
  std::map<std::string, std::string> files;
  if (tree.has(path)) files[fs::path(path).filename()] = path;
  for (const std::string& name : tree.beneath(path)) files[name] = path + "/" + name;
  if (files.empty()) refuse(path, "no such file or folder");
  return program_of(path, files, language, entry);
}

Source Context::program_of(const std::string& path, const std::map<std::string, std::string>& files,
                           const std::string& language, const std::string& entry) const {
  if (files.contains("build") || files.contains("run")) {
    refuse(path, "programs with a build or run script are not supported");
  }
  if (files.size() > kMostProgramFiles) {
    refuse(path, "a program may have at most " + std::to_string(kMostProgramFiles) + " files");
  }
  Source source{.language = language};
  for (const auto& [name, file] : files) {
    const Language* found = languages.for_file(name);
    if (found == nullptr && files.size() > 1) continue;
    if (found != nullptr && language.empty()) {
      if (!source.language.empty() && source.language != found->id) {
        refuse(path, "holds sources in more than one language");
      }
      source.language = found->id;
    }
    const std::string stem = fs::path(name).stem();
    if (source.entry.empty() || stem == "__main__" || stem == "Main" || stem == "main") {
      source.entry = name;
    }
  }
  // An entry point is a file's name, or a class's.
  for (const auto& [name, file] : files) {
    if (name == entry || fs::path(name).stem() == entry) source.entry = name;
  }
  if (source.language.empty() || source.entry.empty()) {
    refuse(path, "not in a language that Gavel knows");
  }
  if (const auto obstacle = languages.get(source.language).obstacle()) refuse(path, *obstacle);
  for (const auto& [name, file] : files) {
    source.files[name] = store.put(with_constants(tree.read(file, kLargestProgramFile)));
  }
  return source;
}

}  // namespace gavel::icpc
