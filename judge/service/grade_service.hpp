#pragma once

#include <string>

#include "judge/service/access.hpp"
#include "judge/service/export.hpp"

namespace gavel {

// A whole class's grades, for staff. Any thread may call it.
class GradeService {
 public:
  GradeService(Database& database, store::Problems& problems)
      : database_(database), problems_(problems) {}

  // These two cover the assignments that have opened.
  json::object gradebook(const Grant& grant, const std::string& search, store::Slice slice) const;
  Download save_gradebook(const Grant& grant, const Export& how) const;

  // For one assignment.
  json::object grades(const Grant& grant, const std::string& search, store::Slice slice) const;
  json::object statistics(const Grant& grant) const;

 private:
  std::vector<Assignment> opened(const std::string& course) const;

  Database& database_;
  store::Problems& problems_;
};

}  // namespace gavel
