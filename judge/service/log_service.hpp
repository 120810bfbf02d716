#pragma once

#include <map>
#include <optional>
#include <string>

#include "judge/grading/languages.hpp"
#include "judge/service/access.hpp"
#include "judge/service/export.hpp"

namespace gavel {

// The most submissions that one export or rejudge takes.
inline constexpr std::int64_t kLargestSelection = 200'000;

// A filter of the log as a user writes it: the store's, with some parts still to be looked up.
struct Selection {
  store::SubmissionFilter filter;
  std::optional<std::string> user;
  std::optional<std::string> from;
  std::optional<std::string> until;  // its own minute is included
};

// The verdict log. Any thread may call it; a refusal is an Error.
class LogService {
 public:
  LogService(Database& database, const Access& access, const Languages& languages)
      : database_(database), access_(access), languages_(languages) {}

  json::object list(const Caller& user, const Selection& selection, std::int64_t limit) const;
  Download save(const Caller& user, const Selection& selection, const Export& how) const;
  // The courses and assignments to filter by.
  json::object choices(const Caller& user, const Selection& selection) const;

  store::SubmissionFilter resolve(const Caller& user, const Selection& selection) const;
  // Throws an Error if there are more than kLargestSelection.
  store::Ids all_of(const std::vector<store::SubmissionFilter>& parts) const;

 private:
  std::map<std::string, std::string> zones_by_course() const;

  Database& database_;
  const Access& access_;
  const Languages& languages_;
};

}  // namespace gavel
