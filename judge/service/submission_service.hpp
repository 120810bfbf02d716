#pragma once

#include <optional>
#include <string>

#include "judge/queue/live.hpp"
#include "judge/service/problem_service.hpp"

namespace gavel {

struct SubmitRequest {
  std::string problem;
  std::string language;  // empty to go by the file's name
  std::string filename;
  std::string source;
};

// Who may submit, and see whose work. Any thread may call it; a refusal is an Error.
class SubmissionService {
 public:
  SubmissionService(Database& database, store::Problems& problems, const ProblemService& access,
                    Pool& pool, const Live& live)
      : database_(database), problems_(problems), access_(access), pool_(pool), live_(live) {}

  // Returns once the submission is on the disk.
  json::object submit(const User& user, const SubmitRequest& request) const;
  json::object show(const User& user, std::int64_t id) const;
  json::object source(const User& user, std::int64_t id) const;
  json::object list(const User& user, store::SubmissionFilter filter,
                    const std::optional<std::string>& author) const;
  json::object languages() const;

 private:
  store::Submission find(const User& user, std::int64_t id) const;

  Database& database_;
  store::Problems& problems_;
  const ProblemService& access_;
  Pool& pool_;
  const Live& live_;
};

}  // namespace gavel
