#include "judge/problem/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

std::string last_error(archive* handle) {
  const char* message = archive_error_string(handle);
  return message != nullptr ? message : "it is damaged";
}

class Unpacker {
 public:
  Unpacker(const fs::path& file, const std::string& label) : label_(label) {
    archive_read_support_format_zip(reader_.get());
    archive_read_support_format_tar(reader_.get());
    archive_read_support_filter_gzip(reader_.get());
    archive_read_support_filter_xz(reader_.get());
    if (archive_read_open_filename(reader_.get(), file.c_str(), buffer_.size()) != ARCHIVE_OK) {
      refuse("not a folder, zip or tar file: " + last_error(reader_.get()));
    }
  }

  void unpack_into(const fs::path& folder) {
    archive_entry* entry = nullptr;
    for (std::size_t count = 1;; ++count) {
      const int status = archive_read_next_header(reader_.get(), &entry);
      if (status == ARCHIVE_EOF) return;
      if (status < ARCHIVE_WARN) refuse(last_error(reader_.get()));
      if (count > kMostPackageFiles) refuse(fmt::format("more than {} files", kMostPackageFiles));
      const fs::path path = checked_path(entry);
      if (archive_entry_filetype(entry) == AE_IFDIR) continue;
      if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr) {
        refuse(path.native() + " is a link or a special file; pack the file that it stands for");
      }
      check_room(Bytes{archive_entry_size(entry)});
      copy_to(folder, path);
    }
  }

 private:
  [[noreturn]] void refuse(const std::string& why) const { throw Error(label_ + ": " + why); }

  void check_room(Bytes size) const {
    if (size > kLargestPackage - total_) {
      refuse("it unpacks to more than the limit of " + in_words(kLargestPackage));
    }
  }

  fs::path checked_path(archive_entry* entry) const {
    const char* name = archive_entry_pathname(entry);
    if (name == nullptr) refuse("a file's name is not UTF-8");
    fs::path path = fs::path(name).lexically_normal();
    if (path.is_absolute() || std::count(path.begin(), path.end(), "..") > 0) {
      refuse(path.native() + " leads out of the archive");
    }
    if (std::distance(path.begin(), path.end()) > kDeepestPackageFolder) {
      refuse(fmt::format("folders are nested more than {} deep", kDeepestPackageFolder));
    }
    return path;
  }

  void copy_to(const fs::path& folder, const fs::path& path) {
    std::error_code error;
    fs::create_directories((folder / path).parent_path(), error);
    const Fd file(open((folder / path).c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    if (!file)
      refuse("cannot unpack " + path.native() + ": " + std::generic_category().message(errno));
    while (const la_ssize_t size =
               archive_read_data(reader_.get(), buffer_.data(), buffer_.size())) {
      if (size < 0) refuse(path.native() + ": " + last_error(reader_.get()));
      check_room(Bytes{size});
      total_ += Bytes{size};
      write_all(file.get(), {buffer_.data(), static_cast<std::size_t>(size)}, path.native());
    }
  }

  const std::string& label_;
  std::unique_ptr<archive, decltype(&archive_read_free)> reader_{archive_read_new(),
                                                                 archive_read_free};
  std::string buffer_ = std::string(KiB(128).size(), '\0');
  Bytes total_;
};

}  // namespace

void unpack(const fs::path& archive, const fs::path& folder, const std::string& label) {
  Unpacker(archive, label).unpack_into(folder);
}

void pack(const Tree& tree, const fs::path& file) {
  const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                       archive_write_free);
  const auto require = [&](bool done) {
    if (!done) throw Error("cannot write " + file.native() + ": " + last_error(writer.get()));
  };
  archive_write_set_format_gnutar(writer.get());
  require(archive_write_open_filename(writer.get(), file.c_str()) == ARCHIVE_OK);
  for (const auto& [name, path] : tree.files()) {
    const Mapping content(path);
    const std::string_view text = content.text();
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), (tree.name() + "/" + name).c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), std::ssize(text));
    require(archive_write_header(writer.get(), entry.get()) == ARCHIVE_OK);
    require(text.empty() ||
            archive_write_data(writer.get(), text.data(), text.size()) == std::ssize(text));
  }
  require(archive_write_close(writer.get()) == ARCHIVE_OK);
}

}  // namespace gavel
