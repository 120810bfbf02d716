#include "judge/problem/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

std::string last_error(archive* handle) {
  const char* message = archive_error_string(handle);
  return message != nullptr ? message : "it is damaged";
}

bool leads_out(const fs::path& path) {
  return path.is_absolute() || std::count(path.begin(), path.end(), "..") > 0;
}

struct Entry {
  fs::path path;
  unsigned type = 0;
  std::optional<fs::path> link;  // what it stands for, relative to its own folder
};

// Goes through an archive once, and charges each entry to `room`.
class Reader {
 public:
  Reader(const fs::path& file, const std::string& label, Room& room) : label_(label), room_(room) {
    archive_read_support_format_zip(reader_.get());
    archive_read_support_format_tar(reader_.get());
    archive_read_support_filter_gzip(reader_.get());
    archive_read_support_filter_bzip2(reader_.get());
    archive_read_support_filter_xz(reader_.get());
    if (archive_read_open_filename(reader_.get(), file.c_str(), buffer_.size()) != ARCHIVE_OK) {
      refuse("not a folder, zip, tar or XML file: " + last_error(reader_.get()));
    }
  }

  [[noreturn]] void refuse(const std::string& why) const { throw Error(label_ + ": " + why); }

  std::optional<Entry> next() {
    archive_entry* header = nullptr;
    const int status = archive_read_next_header(reader_.get(), &header);
    if (status == ARCHIVE_EOF) return std::nullopt;
    if (status < ARCHIVE_WARN) refuse(last_error(reader_.get()));
    if (room_.files-- == 0) refuse(fmt::format("more than {} files", kMostPackageFiles));
    if (archive_entry_is_encrypted(header) != 0) refuse("it is protected by a password");
    promised_ = {std::max<la_int64_t>(archive_entry_size(header), 0)};
    spend(promised_);

    Entry entry{checked(archive_entry_pathname(header)), archive_entry_filetype(header)};
    if (const char* twin = archive_entry_hardlink(header)) {
      entry.link = checked(twin).lexically_relative(entry.path.parent_path());
    } else if (const char* target = archive_entry_symlink(header)) {
      entry.link = target;
    } else if (entry.type != AE_IFREG && entry.type != AE_IFDIR) {
      refuse(entry.path.native() + " is neither a file nor a folder");
    }
    if (entry.link && leads_out((entry.path.parent_path() / *entry.link).lexically_normal())) {
      refuse("the link " + entry.path.native() + " leads out of the archive");
    }
    return entry;
  }

  void read_content(const Sink& take) {
    while (const la_ssize_t size =
               archive_read_data(reader_.get(), buffer_.data(), buffer_.size())) {
      if (size < 0) refuse(last_error(reader_.get()));
      spend(std::max(Bytes{size} - promised_, Bytes()));
      promised_ = std::max(promised_ - Bytes{size}, Bytes());
      take({buffer_.data(), static_cast<std::size_t>(size)});
    }
  }

 private:
  void spend(Bytes size) {
    if (size > room_.bytes)
      refuse("it unpacks to more than the limit of " + in_words(kLargestPackage));
    room_.bytes = room_.bytes - size;
  }

  fs::path checked(const char* name) const {
    if (name == nullptr) refuse("a file's name is not valid UTF-8");
    fs::path path = fs::path(name).lexically_normal();
    if (leads_out(path)) refuse(path.native() + " leads out of the archive");
    if (std::distance(path.begin(), path.end()) > kDeepestPackageFolder) {
      refuse(fmt::format("folders are nested more than {} deep", kDeepestPackageFolder));
    }
    return path;
  }

  const std::string& label_;
  Room& room_;
  Bytes promised_;
  std::unique_ptr<archive, decltype(&archive_read_free)> reader_{archive_read_new(),
                                                                 archive_read_free};
  std::string buffer_ = std::string(KiB(128).size(), '\0');
};

}  // namespace

void unpack(const fs::path& archive, const fs::path& folder, const std::string& label, Room& room) {
  Room trial = room;
  for (Reader listing(archive, label, trial); listing.next();) {
  }

  Reader reader(archive, label, room);
  std::vector<Entry> links;
  fs::path current;
  try {
    while (const auto entry = reader.next()) {
      if (entry->type == AE_IFDIR) continue;
      current = entry->path;
      fs::create_directories((folder / current).parent_path());
      if (entry->link) {
        links.push_back(*entry);
      } else {
        write_file(folder / current, [&](const Sink& take) { reader.read_content(take); }, 0600);
      }
    }
    // Links come last, when every folder is there, so that nothing is written through one.
    for (const Entry& link : links) fs::create_symlink(*link.link, folder / (current = link.path));
  } catch (const std::system_error& error) {
    reader.refuse(fmt::format("cannot unpack {}: {}", current.native(), error.code().message()));
  }
  // Each link stays within by its text, but a chain of them need not.
  const fs::path root = fs::canonical(folder);
  for (const Entry& link : links) {
    std::error_code broken;
    const fs::path real = fs::canonical(folder / link.path, broken);
    if (!broken && leads_out(real.lexically_relative(root))) {
      reader.refuse("the link " + link.path.native() + " leads out of the archive");
    }
  }
}

ArchiveWriter::ArchiveWriter(const fs::path& zip)
    : name_(zip), writer_(archive_write_new(), archive_write_free) {
  archive_write_set_format_zip(writer_.get());
  archive_write_set_options(writer_.get(), "compression-level=1");
  require(archive_write_open_filename(writer_.get(), zip.c_str()) == ARCHIVE_OK);
}

ArchiveWriter::ArchiveWriter(Sink take)
    : name_("the archive"),
      take_(std::move(take)),
      writer_(archive_write_new(), archive_write_free) {
  archive_write_set_format_gnutar(writer_.get());
  archive_write_set_bytes_per_block(writer_.get(), static_cast<int>(KiB(64).count));
  const auto write = [](archive*, void* sink, const void* data, std::size_t size) noexcept {
    (*static_cast<Sink*>(sink))({static_cast<const char*>(data), size});
    return static_cast<la_ssize_t>(size);
  };
  require(archive_write_open(writer_.get(), &take_, nullptr, write, nullptr) == ARCHIVE_OK);
}

// Otherwise the library would fill up and close an archive that lacks files.
ArchiveWriter::~ArchiveWriter() {
  if (take_) take_ = [](std::string_view) {};
}

void ArchiveWriter::require(bool done) const {
  if (!done) throw Error("cannot write " + name_ + ": " + last_error(writer_.get()));
}

void ArchiveWriter::add_header(const std::string& name, Bytes size, unsigned mode,
                               const char* earlier) {
  const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                            archive_entry_free);
  archive_entry_set_pathname(entry.get(), name.c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | mode);
  archive_entry_set_size(entry.get(), size.count);
  if (earlier != nullptr) archive_entry_set_hardlink(entry.get(), earlier);
  require(archive_write_header(writer_.get(), entry.get()) >= ARCHIVE_WARN);
}

void ArchiveWriter::add(const std::string& name, Bytes size, const Stream& content,
                        bool executable) {
  add_header(name, size, executable ? 0755 : 0644, nullptr);
  Bytes left = size;
  content([&](std::string_view piece) {
    left = left - bytes(piece.size());
    require(piece.empty() || left < Bytes() ||
            archive_write_data(writer_.get(), piece.data(), piece.size()) == std::ssize(piece));
  });
  if (left != Bytes()) throw Error(name + " changed while it was being packed; try again");
}

void ArchiveWriter::add_link(const std::string& name, const std::string& earlier) {
  add_header(name, {}, 0644, earlier.c_str());
}

void ArchiveWriter::finish() {
  require(archive_write_close(writer_.get()) == ARCHIVE_OK);
}

void pack(const Tree& tree, const Sink& take) {
  ArchiveWriter writer(take);
  std::map<fs::path, std::string> packed;
  for (const std::string& file : tree.everything()) {
    const std::string name = tree.name() + "/" + file;
    if (tree.is_broken_link(file)) {
      writer.add_link(name, name + ".missing");  // an error there too, if it is needed
      continue;
    }
    const auto [first, is_new] = packed.emplace(fs::canonical(tree.path_of(file)), name);
    if (is_new) {
      const Fd content = tree.open(file);
      writer.add(name, size_of(content), stream_of(content));
    } else {
      writer.add_link(name, first->second);
    }
  }
  writer.finish();
}

}  // namespace gavel
