#include "judge/problem/tree.hpp"

#include <fmt/core.h>

#include <set>

#include "judge/model/error.hpp"
#include "judge/problem/archive.hpp"

namespace gavel {
namespace {

bool is_ignored(const std::string& name) {
  return name.starts_with('.') || name.starts_with('-') || name == "__MACOSX" ||
         name == "__pycache__";
}

// An archive often wraps its package in a folder or two.
fs::path without_wrappers(fs::path folder) {
  for (;;) {
    std::vector<fs::path> entries;
    for (const auto& entry : fs::directory_iterator(folder)) {
      if (!is_ignored(entry.path().filename())) entries.push_back(entry);
    }
    if (entries.size() != 1 || !fs::is_directory(entries[0])) return folder;
    folder = entries[0];
  }
}

}  // namespace

Tree::Tree(const fs::path& path, const fs::path& scratch, std::string label)
    : label_(std::move(label)) {
  while (label_.size() > 1 && label_.ends_with('/')) label_.pop_back();
  try {
    if (!fs::exists(path)) throw Error(label_ + ": no such file or folder");
    fs::path root = fs::canonical(path);
    name_ = root.filename();
    if (!fs::is_directory(root)) {
      unpacked_ = std::make_unique<TempFolder>(scratch);
      unpack(root, unpacked_->path(), label_);
      root = without_wrappers(unpacked_->path());
      name_ = root == unpacked_->path() ? fs::path(label_).stem() : root.filename();
    }
    if (!fs::exists(root / "problem.yaml")) {
      throw Error(label_ + ": not a problem package: it has no problem.yaml");
    }
    add_folder(root, "", 0);
  } catch (const fs::filesystem_error& error) {
    throw Error(fmt::format("cannot read {}: {}", error.path1().native(), error.code().message()));
  }
}

void Tree::add_folder(const fs::path& folder, const std::string& prefix, int depth) {
  if (depth > kDeepestPackageFolder) {
    throw Error(fmt::format("{}: folders are nested more than {} deep; do links form a loop?",
                            label_, kDeepestPackageFolder));
  }
  for (const auto& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (is_ignored(name)) continue;
    if (++entries_ > kMostPackageFiles) {
      throw Error(fmt::format("{}: more than {} files", label_, kMostPackageFiles));
    }
    if (!entry.exists()) throw Error(label(prefix + name) + ": a link that leads nowhere");
    if (entry.is_directory()) {
      add_folder(entry, prefix + name + "/", depth + 1);
    } else if (entry.is_regular_file()) {
      files_[prefix + name] = entry;
    }
  }
}

std::vector<std::string> Tree::beneath(const std::string& folder) const {
  const std::string prefix = folder + "/";
  std::vector<std::string> found;
  for (auto file = files_.lower_bound(prefix);
       file != files_.end() && file->first.starts_with(prefix); ++file) {
    found.push_back(file->first.substr(prefix.size()));
  }
  return found;
}

std::vector<std::string> Tree::children(const std::string& folder) const {
  std::set<std::string> names;
  for (const std::string& file : beneath(folder)) names.insert(file.substr(0, file.find('/')));
  return {names.begin(), names.end()};
}

std::string Tree::label(const std::string& file) const {
  return label_ + "/" + file;
}

std::vector<std::string> places_of(const std::vector<std::string>& packages) {
  // What cannot be read is reported when the package is opened.
  std::error_code error;
  std::set<std::string> places;
  for (const fs::path package : packages) {
    places.insert(fs::canonical(package, error));
    if (!fs::exists(package / "problem.yaml", error)) continue;
    for (fs::recursive_directory_iterator entry(package, error); entry != end(entry);
         entry.increment(error)) {
      if (entry->is_symlink(error)) places.insert(fs::canonical(*entry, error));
    }
  }
  places.erase("");
  return {places.begin(), places.end()};
}

}  // namespace gavel
