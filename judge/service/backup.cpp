#include "judge/service/backup.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "judge/base/file_store.hpp"
#include "judge/base/hash.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/store/copy.hpp"
#include "judge/store/inventory.hpp"

namespace gavel {
namespace {

constexpr const char* kMarker = "BACKUP";

fs::path database_in(const fs::path& folder) {
  fs::path file = folder / "gavel.db";
  if (!fs::exists(file)) throw Error(file.native() + " does not exist");
  return file;
}

Survey survey(const fs::path& database, const std::function<bool(const Blob&)>& is_whole) {
  Survey found;
  for (const auto& [hash, file] : store::needed_files(database)) {
    ++found.files;
    found.size += file.blob.size;
    if (is_whole(file.blob)) continue;
    found.faults.push_back(fmt::format("the file {} of {} is missing or damaged", hash,
                                       joined({file.owners.begin(), file.owners.end()})));
  }
  return found;
}

// The database comes last, so that it never names a file that is not there yet.
Survey copy_data(const fs::path& from, const fs::path& to) {
  const fs::path snapshot = to / "gavel.db.new";
  const std::shared_ptr<void> clear(nullptr, [&](void*) { unlink(snapshot.c_str()); });
  store::copy_database(database_in(from), snapshot);
  if (const auto damage = store::find_damage(snapshot); !damage.empty()) {
    throw Error(fmt::format("the database in {} is damaged, so {} is left as it was: {}",
                            from.native(), to.native(), damage[0]));
  }
  const FileStore source(from / "files");
  const FileStore target(to / "files");
  Survey copied = survey(snapshot, [&](const Blob& blob) {
    if (target.is_whole(blob)) return true;
    target.discard(blob);
    const Fd file(open((source.root() / FileStore::place_of(blob)).c_str(), O_RDONLY | O_CLOEXEC));
    return file && target.put(stream_of(file)) == blob;
  });
  target.flush();
  fs::rename(snapshot, to / "gavel.db");
  target.flush();
  return copied;
}

}  // namespace

bool is_backup(const fs::path& folder) {
  return fs::exists(folder / kMarker);
}

Survey check_data(const fs::path& data) {
  const fs::path database = database_in(data);
  if (auto damage = store::find_damage(database); !damage.empty()) return {.faults = damage};
  const FileStore files(data / "files");
  return survey(database, [&](const Blob& blob) { return files.is_whole(blob); });
}

Survey back_up(const fs::path& data, const fs::path& backup) {
  const std::string origin = fs::canonical(database_in(data)).parent_path().native() + "\n";
  make_folder(backup, 0700);
  if (!is_backup(backup)) {
    if (!fs::is_empty(backup)) throw Error(backup.native() + " is neither empty nor a backup");
    fs::permissions(backup, fs::perms::owner_all);
    write_file(backup / kMarker, origin);
  }
  // Or a new, empty data folder could take the place of a term's grades.
  if (const std::string saved = read_file(backup / kMarker, KiB(8));
      saved != origin || (fs::exists(backup / "gavel.db") &&
                          !store::continues(database_in(data), backup / "gavel.db"))) {
    throw Error(fmt::format("{} is a backup of other or later data, from {}; choose a new folder",
                            backup.native(), trimmed(saved)));
  }
  const Fd lock = FileStore(backup / "files").lock(hash_of(kMarker), false);
  if (!lock) throw Error("another backup is being written to " + backup.native());
  return copy_data(data, backup);
}

Survey restore(const fs::path& backup, const fs::path& data) {
  if (!is_backup(backup))
    throw Error(backup.native() + " is not a folder that `gavel backup` made");
  // A log that is left from an earlier database would be replayed into this one.
  for (const char* name : {"gavel.db", "gavel.db-wal"}) {
    if (fs::exists(data / name)) {
      throw Error(fmt::format("{} exists; move that folder aside, or name another with --data",
                              (data / name).native()));
    }
  }
  return copy_data(backup, data);
}

}  // namespace gavel
