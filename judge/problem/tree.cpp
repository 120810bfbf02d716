#include "judge/problem/tree.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/archive.hpp"

namespace gavel {
namespace {

constexpr int kDeepestArchive = 3;

bool is_hidden(const std::string& path) {
  return std::ranges::any_of(split(path, "/"), [](const std::string& name) {
    return name.starts_with('.') || name.starts_with('-') || name == "__MACOSX" ||
           name == "__pycache__";
  });
}

bool starts_as_xml(const fs::path& file) {
  const Mapping content(file);
  return trimmed(without_byte_order_mark(content.text().substr(0, 256))).starts_with('<');
}

}  // namespace

struct Tree::Contents {
  fs::path scratch;
  std::shared_ptr<Room> room;
  int depth = 1;
  std::unique_ptr<TempFolder> unpacked;
  std::map<std::string, fs::path> files;
  std::set<std::string> read;
  std::size_t entries = 0;
};

bool is_archive_name(const std::string& name) {
  return std::ranges::any_of(split(".zip .ZIP .kpp .tar .tgz .tar.gz .tar.xz .tar.bz2"),
                             [&](const std::string& ending) { return name.ends_with(ending); });
}

Tree::Tree(const fs::path& path, const fs::path& scratch, std::string label)
    : contents_(std::make_shared<Contents>(Contents{scratch, std::make_shared<Room>()})),
      label_(std::move(label)) {
  while (label_.size() > 1 && label_.ends_with('/')) label_.pop_back();
  load(path);
}

void Tree::load(const fs::path& path) {
  try {
    if (!fs::exists(path)) throw Error(label_ + ": no such file or folder");
    const fs::path real = fs::canonical(path);
    name_ = replaced(fs::path(label_).stem().native() + "/", ".tar/", "/");
    name_.pop_back();
    if (fs::is_directory(real)) {
      name_ = real.filename();
      add_folder(real, "", 0);
    } else if (fs::is_regular_file(real) && starts_as_xml(real)) {
      contents_->files[name_ + ".xml"] = real;
      label_ = fs::path(label_).parent_path();
    } else {
      contents_->unpacked = std::make_unique<TempFolder>(contents_->scratch);
      unpack(real, contents_->unpacked->path(), label_, *contents_->room);
      add_folder(contents_->unpacked->path(), "", 0);
    }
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
    if (name == ".git") continue;
    if (++contents_->entries > kMostPackageFiles) {
      throw Error(fmt::format("{}: more than {} files", label_, kMostPackageFiles));
    }
    // A link that leads nowhere is an error only if it is needed.
    std::error_code broken;
    if (entry.is_directory(broken)) {
      add_folder(entry, prefix + name + "/", depth + 1);
    } else if (broken || entry.is_regular_file()) {
      contents_->files[prefix + name] = entry;
    }
  }
}

Tree Tree::folder(const std::string& name) const {
  Tree inner = *this;
  inner.prefix_ += name + "/";
  inner.label_ = label(name);
  inner.name_ = fs::path(name).filename();
  return inner;
}

Tree Tree::archive(const std::string& file) const {
  if (contents_->depth == kDeepestArchive) {
    throw Error(
        fmt::format("{}: archives are nested more than {} deep", label(file), kDeepestArchive));
  }
  Tree inner;
  inner.contents_ = std::make_shared<Contents>(
      Contents{contents_->scratch, contents_->room, contents_->depth + 1});
  inner.label_ = label(file);
  inner.load(path_of(file));
  return inner;
}

bool Tree::is_unpacked() const {
  return contents_->unpacked != nullptr;
}

std::string Tree::label(const std::string& file) const {
  return file.empty() || label_.empty() ? label_ + file : label_ + "/" + file;
}

bool Tree::has(const std::string& file) const {
  return contents_->files.contains(prefix_ + file);
}

bool Tree::is_broken_link(const std::string& file) const {
  std::error_code broken;
  return !fs::exists(contents_->files.at(prefix_ + file), broken);
}

fs::path Tree::path_of(const std::string& file) const {
  if (!has(file)) throw Error(label(file) + ": no such file");
  if (is_broken_link(file)) throw Error(label(file) + ": a link that leads nowhere");
  contents_->read.insert(prefix_ + file);
  return contents_->files.at(prefix_ + file);
}

Fd Tree::open(const std::string& file) const {
  try {
    return open_at(AT_FDCWD, path_of(file), O_RDONLY);
  } catch (const std::system_error& error) {
    throw Error(fmt::format("cannot read {}: {}", label(file), error.code().message()));
  }
}

std::string Tree::read(const std::string& file, Bytes limit) const {
  return read_file(path_of(file), limit, label(file));
}

std::vector<std::string> Tree::everything(const std::string& folder) const {
  const std::string prefix = prefix_ + (folder.empty() ? "" : folder + "/");
  std::vector<std::string> found;
  for (auto file = contents_->files.lower_bound(prefix);
       file != contents_->files.end() && file->first.starts_with(prefix); ++file) {
    found.push_back(file->first.substr(prefix.size()));
  }
  return found;
}

std::vector<std::string> Tree::beneath(const std::string& folder) const {
  std::vector<std::string> found = everything(folder);
  std::erase_if(found, is_hidden);
  return found;
}

std::vector<std::string> Tree::children(const std::string& folder) const {
  std::set<std::string> names;
  for (const std::string& file : beneath(folder)) names.insert(file.substr(0, file.find('/')));
  return {names.begin(), names.end()};
}

void Tree::pass_over(const std::string& path) const {
  contents_->read.insert(prefix_ + path);
  for (const std::string& file : everything(path))
    contents_->read.insert(prefix_ + path + "/" + file);
}

std::vector<std::string> Tree::unread() const {
  const std::set<std::string>& read = contents_->read;
  std::vector<std::string> found;
  for (std::string file : everything()) {
    if (read.contains(prefix_ + file) || fs::path(file).filename().native().starts_with(".git"))
      continue;
    for (std::size_t end = file.find('/'); end != std::string::npos;
         end = file.find('/', end + 1)) {
      const std::string folder = prefix_ + file.substr(0, end + 1);
      const auto first = read.lower_bound(folder);
      if (first == read.end() || !first->starts_with(folder)) file.resize(end + 1);
    }
    if (found.empty() || found.back() != file) found.push_back(file);
  }
  return found;
}

std::vector<std::string> places_of(const std::vector<std::string>& packages) {
  // What cannot be read is reported when the package is opened.
  std::error_code error;
  std::set<std::string> places;
  for (const fs::path package : packages) {
    places.insert(fs::canonical(package, error));
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator entry(package, error);
         entry != end(entry) && ++seen < kMostPackageFiles; entry.increment(error)) {
      if (entry->is_symlink(error)) places.insert(fs::canonical(*entry, error));
    }
  }
  places.erase("");
  return {places.begin(), places.end()};
}

}  // namespace gavel
