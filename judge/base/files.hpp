#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "sandbox/common/posix.hpp"
#include "sandbox/common/units.hpp"

namespace gavel {

namespace fs = std::filesystem;

// For a user's file. Throws an Error that calls it `label`, or else by its path.
std::string read_file(const fs::path& path, Bytes limit, std::string label = "");
// Creates or replaces the file, with exactly these permissions.
void write_file(const fs::path& path, std::string_view content, unsigned mode = 0644);
// Creates the folder if it is missing, with exactly these permissions.
void make_folder(const fs::path& path, unsigned mode = 0755);
// A file with no name, in memory.
Fd memory_file();
// Raises this process's limit of open files as far as it may.
void allow_many_files();

// Content of any size, in constant memory: each call passes all of it to `take`, piece by piece.
using Sink = std::function<void(std::string_view piece)>;
using Stream = std::function<void(const Sink& take)>;
// These refer to their argument.
Stream stream_of(const Fd& file);
Stream stream_of(std::string_view text);

Bytes size_of(const Fd& file);
// Of a file, or of a folder with all that it holds; 0 for what is missing.
Bytes size_on_disk(const fs::path& path);
void write_file(const fs::path& path, const Stream& content, unsigned mode = 0644);
bool same_content(const Fd& one, const Fd& other);

// A file's content, mapped. Nothing may shorten the file meanwhile.
class Mapping {
 public:
  explicit Mapping(const Fd& file);
  explicit Mapping(const fs::path& path);
  Mapping(const Mapping&) = delete;
  ~Mapping();

  std::string_view text() const { return text_; }

 private:
  std::string_view text_;
};

// Removed, with all it holds, at the end of its scope.
class TempFolder {
 public:
  explicit TempFolder(const fs::path& parent = fs::temp_directory_path());
  TempFolder(const TempFolder&) = delete;
  ~TempFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace gavel
