#pragma once

#include <optional>
#include <string>

#include "judge/grading/pool.hpp"
#include "judge/service/access.hpp"
#include "judge/service/views.hpp"

namespace gavel {

struct ProblemQuery {
  std::string search;  // within the id, a title or a tag
  std::string tag;
  store::Slice slice;
};

// Finding and reading problems. Any thread may call it; a refusal is an Error.
class ProblemService {
 public:
  ProblemService(Database& database, store::Problems& problems, const Access& access, Pool& pool)
      : database_(database), problems_(problems), access_(access), pool_(pool) {}

  json::object list(const Caller& user, const ProblemQuery& query) const;
  json::object summary(const store::ProblemEntry& entry) const;
  json::object show(const Grant& grant) const;
  // As HTML. Its files' addresses start with `root`.
  json::object statement(const Grant& grant, const std::string& language,
                         const std::string& root) const;
  Download file(const Grant& grant, const std::string& path) const;

  json::object draft(const Grant& grant) const;
  void save_draft(const Grant& grant, const store::EditorDraft& draft) const;

 private:
  Database& database_;
  store::Problems& problems_;
  const Access& access_;
  Pool& pool_;
};

// The start of a file, for a reader.
std::string text_of(const FileStore& files, const Blob& blob, Bytes most);

}  // namespace gavel
