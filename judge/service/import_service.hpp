#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>

#include "judge/problem/authored.hpp"
#include "judge/service/inspection.hpp"
#include "judge/service/problem_service.hpp"

namespace gavel {

struct Upload {
  fs::path archive;   // a temporary one, which may be removed
  std::string label;  // what the uploader calls it
  std::string id;     // empty for the package's own name
  bool publish = false;
  bool ignore_labels = false;
  Overrides overrides;
  std::string ticket;  // chosen by the uploader, to ask for progress with
  std::string form;    // what it was written from, if in the browser
};

// Adding and changing problems. Any thread may call it; a refusal is an Error.
class ImportService {
 public:
  ImportService(Database& database, store::Problems& problems, const Access& access,
                const ProblemService& reader, Pool& pool)
      : database_(database), problems_(problems), access_(access), reader_(reader), pool_(pool) {}

  // Verifies each problem of the upload, and adds those that pass; the others keep their old
  // version. Returns once they can be judged.
  json::object add(const Caller& user, const Upload& upload);
  // Likewise, with a package made from `authored`. Only `replacing` may take an id that is in use.
  json::object write(const Caller& user, const Authored& authored, Upload upload, bool replacing);
  json::object form(const Grant& grant) const;
  json::object progress(const Caller& user, const std::string& ticket) const;
  json::object publish(const Grant& grant, bool published) const;

  // Publishes each package in the folder, unless someone has uploaded one under its id.
  void load_bundled(const fs::path& folder) const;

 private:
  void check_may_take(const Caller& user, const std::string& id, const Upload& upload,
                      const std::string& uuid) const;
  void keep_added_tests(const std::string& id, Problem& problem, json::array& warnings) const;
  json::object add_one(const Caller& user, const Upload& upload, Workshop& workshop,
                       const FoundProblem& found, std::set<std::string>& ids) const;
  void load_one_bundled(const fs::path& path) const;

  Database& database_;
  store::Problems& problems_;
  const Access& access_;
  const ProblemService& reader_;
  Pool& pool_;
  mutable std::mutex mutex_;
  std::map<std::pair<std::int64_t, std::string>, Stage> stages_;  // by user and ticket
};

}  // namespace gavel
