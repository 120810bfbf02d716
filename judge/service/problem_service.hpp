#pragma once

#include <map>
#include <mutex>
#include <string>

#include "judge/grading/pool.hpp"
#include "judge/model/account.hpp"
#include "judge/service/inspection.hpp"
#include "judge/store/problems.hpp"

namespace gavel {

struct Upload {
  fs::path archive;
  std::string label;  // what the uploader calls it
  std::string id;     // empty for the package's own name
  bool publish = false;
  bool ignore_labels = false;
  Overrides overrides;
  std::string ticket;  // chosen by the uploader, to ask for progress with
};

// Who may see and add which problems. Any thread may call it; a refusal is an Error.
class ProblemService {
 public:
  ProblemService(store::Problems& problems, Pool& pool) : problems_(problems), pool_(pool) {}

  // To a student, a draft does not exist.
  store::ProblemEntry find(const User& user, const std::string& id) const;
  json::object list(const User& user) const;
  json::object show(const User& user, const std::string& id) const;

  static void check_may_add(const User& user);
  // Verifies each problem of the upload, and adds those that pass; the others keep their old
  // version. Returns once they can be judged.
  json::object add(const User& user, const Upload& upload) const;
  json::object progress(const User& user, const std::string& ticket) const;

  // Publishes each package in the folder, unless someone has uploaded one under its id.
  void load_bundled(const fs::path& folder) const;

 private:
  json::object summary(const store::ProblemEntry& entry) const;
  json::object add_one(const User& user, const Upload& upload, Workshop& workshop,
                       const FoundProblem& found, std::set<std::string>& ids) const;
  void load_one_bundled(const fs::path& path) const;
  store::ProblemEntry save(const std::string& id, const Problem& problem,
                           std::optional<std::int64_t> uploader, bool publish) const;

  store::Problems& problems_;
  Pool& pool_;
  mutable std::mutex mutex_;
  mutable std::map<std::pair<std::int64_t, std::string>, Stage> stages_;  // by user and ticket
};

}  // namespace gavel
