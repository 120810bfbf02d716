#pragma once

#include <string>

#include "judge/grading/pool.hpp"
#include "judge/model/account.hpp"
#include "judge/service/views.hpp"
#include "judge/store/problems.hpp"

namespace gavel {

struct Upload {
  fs::path archive;
  std::string label;  // what the uploader calls it
  std::string id;     // empty for the package's own name
  bool publish = false;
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
  // Returns once the problem can be judged. A failure leaves the old version in place.
  json::object add(const User& user, const Upload& upload) const;

  // Publishes each package in the folder, unless someone has uploaded one under its id.
  void load_bundled(const fs::path& folder) const;

 private:
  json::object summary(const store::ProblemEntry& entry) const;
  void load_one_bundled(const fs::path& path) const;
  store::ProblemEntry save(const std::string& id, const Problem& problem,
                           std::optional<std::int64_t> uploader, bool publish) const;

  store::Problems& problems_;
  Pool& pool_;
};

}  // namespace gavel
