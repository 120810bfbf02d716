#include "judge/base/file_store.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <stdexcept>

#include "judge/base/hash.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

std::string blob_path(const Blob& blob) {
  return fmt::format("blobs/{}/{}", blob.hash.substr(0, 2), blob.hash);
}

// Files are not flushed as they are written, so a power cut can leave them short.
std::string sizes_in(const fs::path& folder) {
  std::vector<std::string> sizes;
  std::error_code missing;
  for (const auto& entry : fs::recursive_directory_iterator(folder, missing)) {
    if (entry.is_directory()) continue;
    sizes.push_back(fmt::format("{} {}", entry.path().filename().native(), entry.file_size()));
  }
  std::ranges::sort(sizes);
  return missing ? "missing" : key_of(sizes);
}

}  // namespace

FileStore::FileStore(const fs::path& folder) : root_(fs::absolute(folder) / "v1") {
  make_folder(folder, 0700);
  for (const char* part : {"", "blobs", "builds", "notes", "tmp"}) make_folder(root_ / part);
}

void FileStore::install(const fs::path& path, const Stream& content) const {
  const fs::path draft = scratch() / random_token();
  try {
    write_file(draft, content, 0444);
    fs::rename(draft, path);
  } catch (const std::system_error&) {
    unlink(draft.c_str());
    throw;
  }
}

Fd FileStore::open(const Blob& blob) const {
  return open_at(AT_FDCWD, root_ / path_of(blob), O_RDONLY);
}

Blob FileStore::put(const Stream& content) const {
  Hasher hasher;
  Blob blob;
  content([&](std::string_view piece) {
    hasher.add(piece);
    blob.size += bytes(piece.size());
  });
  blob.hash = hasher.finish();
  if (!holds(blob)) {
    const fs::path path = root_ / blob_path(blob);
    make_folder(path.parent_path());
    install(path, content);
  }
  return blob;
}

bool FileStore::holds(const Blob& blob) const {
  std::error_code missing;
  return fs::file_size(root_ / blob_path(blob), missing) == blob.size.size();
}

std::string FileStore::path_of(const Blob& blob) const {
  if (!holds(blob)) {
    throw std::runtime_error(fmt::format("the stored file {} is missing or damaged",
                                         (root_ / blob_path(blob)).native()));
  }
  return blob_path(blob);
}

// A note ends in a line feed, which tells it from one that was cut short.
std::optional<std::string> FileStore::recall(const std::string& key) const {
  auto note = try_read_at(AT_FDCWD, root_ / "notes" / key);
  if (!note || !note->ends_with('\n')) return std::nullopt;
  note->pop_back();
  return note;
}

void FileStore::remember(const std::string& key, std::string_view note) const {
  install(root_ / "notes" / key, stream_of(std::string(note) + '\n'));
}

std::optional<std::string> FileStore::find_build(const std::string& key) const {
  std::string path = "builds/" + key;
  const auto sizes = recall(key);
  if (!sizes || *sizes != sizes_in(root_ / path)) return std::nullopt;
  return path;
}

std::string FileStore::keep_build(const std::string& key, const fs::path& folder) const {
  std::string path = "builds/" + key;
  fs::remove_all(root_ / path);
  fs::rename(folder, root_ / path);
  remember(key, sizes_in(root_ / path));
  return path;
}

// Each key locks its own byte of one empty file.
Fd FileStore::lock(const std::string& key, bool wait) const {
  Fd file = open_at(AT_FDCWD, root_ / "locks", O_RDWR | O_CREAT, 0600);
  struct flock range{.l_type = F_WRLCK,
                     .l_whence = SEEK_SET,
                     .l_start = std::stoll(key.substr(0, 15), nullptr, 16),
                     .l_len = 1};
  const auto result =
      TEMP_FAILURE_RETRY(fcntl(file.get(), wait ? F_OFD_SETLKW : F_OFD_SETLK, &range));
  if (result < 0 && errno == EAGAIN) return {};
  check(result, "lock the cache");
  return file;
}

void FileStore::flush() const {
  check(syncfs(open_at(AT_FDCWD, root_, O_RDONLY).get()), "flush " + root_.native());
}

}  // namespace gavel
