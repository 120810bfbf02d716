#pragma once

#include <string>

#include "judge/service/access.hpp"
#include "judge/service/export.hpp"
#include "judge/store/courses.hpp"

namespace gavel {

// A course's members. Any thread may call it; a refusal is an Error.
class RosterService {
 public:
  explicit RosterService(Database& database) : database_(database) {}

  json::object list(const Grant& grant, const std::string& search, store::Slice slice) const;
  Download save(const Grant& grant, const Export& how) const;

  // Enrols the file's students and makes the accounts that are missing; it removes nobody. If any
  // row is bad, the result has an `error` and nothing changes.
  json::object import(const Grant& grant, const fs::path& file, const std::string& encoding,
                      bool dry_run) const;
  // Adds or changes one, and makes the account if it is missing.
  json::object put(const Grant& grant, store::Member member) const;
  // Their work is kept.
  void remove(const Grant& grant, const std::string& user) const;
  // For the accounts that the caller made and that nobody has used yet.
  json::object renew_passwords(const Grant& grant) const;

 private:
  void keep_an_instructor(const std::string& course) const;

  Database& database_;
};

// The first passwords among `students`, to hand out.
Download handout(const json::array& students, const Export& how);

}  // namespace gavel
