#include "judge/store/copy.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Database.h>
#include <fcntl.h>
#include <unistd.h>

#include "judge/store/session.hpp"

namespace gavel::store {

void copy_database(const fs::path& from, const fs::path& to) {
  const fs::path draft = to.native() + ".partial";
  const std::shared_ptr<void> clear(nullptr, [&](void*) { unlink(draft.c_str()); });
  write_file(draft, "", 0600);
  {
    SQLite::Database source(from.native(), SQLite::OPEN_READONLY, kBusyMs);
    SQLite::Database copy(draft.native(), SQLite::OPEN_READWRITE);
    copy.exec("PRAGMA journal_mode = OFF");
    SQLite::Backup backup(copy, source);
    backup.executeStep();
    // It also returns, without an error, if the source stays locked.
    if (backup.getRemainingPageCount() > 0 || backup.getTotalPageCount() == 0) {
      throw std::runtime_error(from.native() + " is locked or empty");
    }
  }
  // One file with no log beside it, which also opens on a read-only disk.
  SQLite::Database(draft.native(), SQLite::OPEN_READWRITE).exec("PRAGMA journal_mode = DELETE");
  check(fsync(open_at(AT_FDCWD, draft, O_RDONLY).get()), "flush " + draft.native());
  fs::rename(draft, to);
  check(fsync(open_at(AT_FDCWD, to.parent_path(), O_RDONLY).get()), "flush " + to.native());
}

}  // namespace gavel::store
