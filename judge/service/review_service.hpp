#pragma once

#include <optional>
#include <string>

#include "judge/service/access.hpp"
#include "judge/service/views.hpp"

namespace gavel {

// How much of the grant's assignment waits for review, and the path of the caller's next item.
json::object review_queue(Database& database, const Grant& grant);

// What graders write. Any thread may call it; a refusal is an Error.
class ReviewService {
 public:
  explicit ReviewService(Database& database) : database_(database) {}

  // A submission's comments. For staff, who has reviewed it or the lab report, and what is next.
  json::object show(const Grant& grant) const;
  json::object comment(const Grant& grant, std::int64_t line, const std::string& text) const;
  void remove_comment(const Grant& grant, std::int64_t id) const;
  // Notes that the caller is done with it.
  json::object finish(const Grant& grant) const;

  // Where there is no ruling, these remove the one that stands.
  void mark(const Grant& grant, const std::string& student,
            const std::map<std::int64_t, std::optional<Ruling>>& marks) const;
  void overrule(const Grant& grant, const std::string& student, const std::string& problem,
                std::optional<Ruling> ruling) const;

 private:
  Database& database_;
};

}  // namespace gavel
