#include "judge/base/file_store.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "judge/base/hash.hpp"
#include "judge/base/seal.hpp"

namespace gavel {
namespace {

constexpr std::size_t kNoteCheck = 16;

Blob measure(const Stream& content) {
  Hasher hasher;
  Blob blob;
  content([&](std::string_view piece) {
    hasher.add(piece);
    blob.size += bytes(piece.size());
  });
  blob.hash = hasher.finish();
  return blob;
}

// Also works out a checksum, which is several times quicker than the hash.
Stream summed(const Stream& content, std::size_t& sum) {
  return [&](const Sink& take) {
    content([&](std::string_view piece) {
      sum = sum * 31 + std::hash<std::string_view>()(piece);
      take(piece);
    });
  };
}

// The files of a blob or a build, as they are at one moment.
class Contents {
 public:
  explicit Contents(const fs::path& path) : path_(path), times_(times_of(path)) {}

  Seal weakest_seal() const {
    Seal weakest = Seal::fresh;
    for (const auto& file : times_) weakest = std::min(weakest, seal_of(file.first));
    return weakest;
  }

  void seal_all() const {
    for (const auto& [file, time] : times_) seal(file, time);
  }

  std::string key_of_names() const {
    return key_of_each(
        [&](const fs::path& file) { return file.lexically_relative(path_).native(); });
  }

  std::string key_of_content() const {
    return key_of_each([](const fs::path& file) {
      const Fd content(open(file.c_str(), O_RDONLY | O_CLOEXEC));
      return content ? measure(stream_of(content)).hash : "";
    });
  }

 private:
  std::string key_of_each(const std::function<std::string(const fs::path&)>& part) const {
    std::vector<std::string> parts;
    parts.reserve(times_.size());
    for (const auto& file : times_) parts.push_back(part(file.first));
    return key_of(parts);
  }

  fs::path path_;
  FileTimes times_;
};

}  // namespace

FileStore::FileStore(const fs::path& folder) : root_(fs::absolute(folder) / "v1") {
  make_folder(folder, 0700);
  for (const char* part : {"", "blobs", "builds", "notes", "tmp"}) make_folder(root_ / part);
}

void FileStore::install(const fs::path& path, const Stream& content) const {
  const fs::path draft = scratch() / random_token();
  try {
    write_file(draft, content, 0444);
    seal(draft, fs::last_write_time(draft));
    fs::rename(draft, path);
  } catch (...) {
    unlink(draft.c_str());
    throw;
  }
}

Fd FileStore::open(const Blob& blob) const {
  return open_at(AT_FDCWD, root_ / path_of(blob), O_RDONLY);
}

Blob FileStore::put(const Stream& content) const {
  std::size_t before = 0;
  Blob blob = measure(summed(content, before));
  if (holds(blob)) return blob;
  const fs::path path = root_ / place_of(blob);
  make_folder(path.parent_path());
  // The file that it streams from may change between the two readings.
  install(path, [&](const Sink& take) {
    std::size_t after = 0;
    summed(content, after)(take);
    if (after != before) throw StoreFault("a file changed while it was being stored");
  });
  return blob;
}

Blob FileStore::put_file(const fs::path& file) const {
  const Fd content = open_at(AT_FDCWD, file, O_RDONLY);
  const fs::path real = fs::canonical(file);
  if (!real.native().starts_with((fs::canonical(scratch()) / "").native())) {
    return put(stream_of(content));
  }
  const auto checked = fs::last_write_time(real);
  Blob blob = measure(stream_of(content));
  if (holds(blob)) return blob;
  const fs::path path = root_ / place_of(blob);
  make_folder(path.parent_path());
  check(fchmod(content.get(), 0444), file.native());
  seal(real, checked);
  const fs::path draft = scratch() / random_token();
  if (link(real.c_str(), draft.c_str()) != 0) return put(stream_of(content));
  fs::rename(draft, path);
  // So that the disk is at work before `flush` waits for it.
  if (blob.size > MiB(1)) sync_file_range(content.get(), 0, 0, SYNC_FILE_RANGE_WRITE);
  return blob;
}

bool FileStore::holds(const Blob& blob) const {
  if (!is_hash(blob.hash)) return false;
  const fs::path path = root_ / place_of(blob);
  struct stat status{};
  if (stat(path.c_str(), &status) != 0 || status.st_size != blob.size.count) return false;
  if (seal_of(status) == Seal::fresh) return true;
  // So that it is not collected as unused just now.
  const Fd held = lock(blob.hash, true);
  const Contents contents(path);
  if (seal_of(path) == Seal::broken && !is_whole(blob)) return false;
  contents.seal_all();
  return true;
}

bool FileStore::is_whole(const Blob& blob) const {
  return Contents(root_ / place_of(blob)).key_of_content() == key_of({blob.hash});
}

void FileStore::discard(const Blob& blob) const {
  fs::remove(root_ / place_of(blob));
}

std::string FileStore::place_of(const Blob& blob) {
  return fmt::format("blobs/{}/{}", blob.hash.substr(0, 2), blob.hash);
}

std::string FileStore::path_of(const Blob& blob) const {
  if (!holds(blob)) {
    throw StoreFault(
        fmt::format("the stored file {} is missing or damaged", (root_ / place_of(blob)).native()));
  }
  return place_of(blob);
}

// A note starts with a part of the hash of the rest.
std::optional<std::string> FileStore::recall(const std::string& key) const {
  const fs::path path = root_ / "notes" / key;
  const auto text = try_read_at(AT_FDCWD, path);
  if (!text || text->size() < kNoteCheck) return std::nullopt;
  std::string note = text->substr(kNoteCheck);
  if (!text->starts_with(hash_of(note).substr(0, kNoteCheck))) return std::nullopt;
  if (seal_of(path) != Seal::fresh) Contents(path).seal_all();
  return note;
}

void FileStore::remember(const std::string& key, std::string_view note) const {
  install(root_ / "notes" / key,
          stream_of(hash_of(note).substr(0, kNoteCheck) + std::string(note)));
}

std::optional<std::string> FileStore::find_build(const std::string& key) const {
  std::string path = "builds/" + key;
  const auto note = recall(key);
  if (!note || !fs::exists(root_ / path)) return std::nullopt;
  const Contents contents(root_ / path);
  const Seal weakest = contents.weakest_seal();
  if (!note->starts_with(contents.key_of_names()) ||
      (weakest == Seal::broken && !note->ends_with(contents.key_of_content()))) {
    return std::nullopt;
  }
  if (weakest != Seal::fresh) contents.seal_all();
  utimensat(AT_FDCWD, (root_ / path).c_str(), nullptr, 0);
  return path;
}

std::string FileStore::keep_build(const std::string& key, const fs::path& folder) const {
  const Contents contents(folder);
  const std::string note = contents.key_of_names() + contents.key_of_content();
  contents.seal_all();
  std::string path = "builds/" + key;
  fs::remove_all(root_ / path);
  fs::rename(folder, root_ / path);
  remember(key, note);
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

bool FileStore::has_room(Bytes reserve) const {
  return fs::space(root_).available >= reserve.size();
}

void FileStore::flush() const {
  check(syncfs(open_at(AT_FDCWD, root_, O_RDONLY).get()), "flush " + root_.native());
}

}  // namespace gavel
