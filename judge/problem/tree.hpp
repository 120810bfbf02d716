#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "judge/base/files.hpp"

namespace gavel {

inline constexpr std::size_t kMostPackageFiles = 200'000;
inline constexpr int kDeepestPackageFolder = 32;
inline constexpr Bytes kLargestPackage = MiB(8192);

// What is left of the limits, which hold for an upload together with the archives within it.
struct Room {
  Bytes bytes = kLargestPackage;
  std::size_t files = kMostPackageFiles;
};

// The files of a folder or archive, by their path within it. Links are followed. It notes which
// files have been read, so that the others can be listed as ignored. Copies share their files.
class Tree {
 public:
  // `path` is a folder, an XML file, or an archive to unpack beneath `scratch`. Messages call it
  // `label`.
  Tree(const fs::path& path, const fs::path& scratch, std::string label);

  Tree folder(const std::string& name) const;
  Tree archive(const std::string& file) const;

  // That of the folder or the archive.
  const std::string& name() const { return name_; }
  // Whether it no longer needs the file that it came from.
  bool is_unpacked() const;
  // What messages call a file, or the tree itself.
  std::string label(const std::string& file = "") const;

  bool has(const std::string& file) const;
  bool is_broken_link(const std::string& file) const;
  // These throw an Error that names the file.
  Fd open(const std::string& file) const;
  std::string read(const std::string& file, Bytes limit) const;
  fs::path path_of(const std::string& file) const;

  // The files at any depth beneath a folder, relative to it; "" is the tree itself.
  std::vector<std::string> everything(const std::string& folder = "") const;
  // The same, without names that start with a dot or a dash.
  std::vector<std::string> beneath(const std::string& folder = "") const;
  // Of those, the files and folders directly in the folder.
  std::vector<std::string> children(const std::string& folder = "") const;

  // For a file or folder that is known to have no bearing on judging.
  void pass_over(const std::string& path) const;
  // A folder of which nothing was read is named once.
  std::vector<std::string> unread() const;

 private:
  struct Contents;
  Tree() = default;
  void load(const fs::path& path);
  void add_folder(const fs::path& folder, const std::string& prefix, int depth);

  std::shared_ptr<Contents> contents_;
  std::string prefix_;
  std::string label_;
  std::string name_;
};

bool is_archive_name(const std::string& name);

// Where these packages lie on this machine, and where their links lead.
std::vector<std::string> places_of(const std::vector<std::string>& packages);

}  // namespace gavel
