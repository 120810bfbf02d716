#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "judge/base/files.hpp"

namespace gavel {

inline constexpr std::size_t kMostPackageFiles = 100'000;
inline constexpr int kDeepestPackageFolder = 32;
inline constexpr Bytes kLargestPackage = MiB(8192);

// The files of a package, by their path within it. Links are followed. Names that start with a
// dot or a dash are left out, as the format asks.
class Tree {
 public:
  // `path` is a folder, or an archive to unpack beneath `scratch`. Messages call it `label`.
  Tree(const fs::path& path, const fs::path& scratch, std::string label);

  // That of the folder that holds problem.yaml, or of the archive.
  const std::string& name() const { return name_; }
  const std::map<std::string, fs::path>& files() const { return files_; }

  bool has(const std::string& file) const { return files_.contains(file); }
  Mapping map(const std::string& file) const { return Mapping(files_.at(file)); }
  std::string read(const std::string& file, Bytes limit) const {
    return read_file(files_.at(file), limit, label(file));
  }
  // The files at any depth beneath a folder, relative to it.
  std::vector<std::string> beneath(const std::string& folder) const;
  // The files and folders directly in a folder.
  std::vector<std::string> children(const std::string& folder) const;
  // What messages call a file.
  std::string label(const std::string& file) const;

 private:
  void add_folder(const fs::path& folder, const std::string& prefix, int depth);

  std::string label_;
  std::string name_;
  std::unique_ptr<TempFolder> unpacked_;
  std::map<std::string, fs::path> files_;
  std::size_t entries_ = 0;
};

// Where these packages lie on this machine, and where their links lead.
std::vector<std::string> places_of(const std::vector<std::string>& packages);

}  // namespace gavel
