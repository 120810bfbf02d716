#pragma once

#include "judge/base/file_store.hpp"
#include "judge/explain/similarity.hpp"
#include "judge/grading/languages.hpp"
#include "judge/service/access.hpp"
#include "judge/service/views.hpp"
#include "judge/store/handed_in.hpp"

namespace gavel {

// Similar submissions, worked out at each request. Of work in a course that the caller does not
// grade, it gives only the course and the year. Any thread may call it.
class SimilarityService {
 public:
  SimilarityService(Database& database, store::Problems& problems, const Access& access,
                    const FileStore& files, const Languages& languages)
      : database_(database),
        problems_(problems),
        access_(access),
        files_(files),
        languages_(languages) {}

  // For each of the assignment's problems, this slice of its ranked pairs.
  json::object ranking(const Grant& grant, store::Slice slice) const;
  // The submission beside `other`, or else beside its match of this rank. A rank is how a match is
  // named when its id must not be known.
  json::object side_by_side(const Grant& grant, std::optional<std::int64_t> other,
                            std::int64_t rank) const;

 private:
  std::shared_ptr<const Problem> latest(const std::string& problem) const;
  Similarity compare(const Problem& problem, const std::vector<store::HandedIn>& works,
                     std::int64_t assignment) const;

  Database& database_;
  store::Problems& problems_;
  const Access& access_;
  const FileStore& files_;
  const Languages& languages_;
};

}  // namespace gavel
