#pragma once

#include <string>

#include "judge/base/file_store.hpp"
#include "judge/service/access.hpp"
#include "judge/service/views.hpp"

namespace gavel {

inline constexpr Bytes kLargestLabReport = MiB(32);

// Any thread may call it; a refusal is an Error.
class LabReportService {
 public:
  LabReportService(Database& database, const FileStore& files)
      : database_(database), files_(files) {}

  // Returns once it is on the disk. Earlier ones are kept.
  json::object hand_in(const Grant& grant, const fs::path& file, const std::string& filename,
                       Timestamp received) const;
  json::object show(const Grant& grant) const;
  Download file(const Grant& grant) const;

 private:
  Database& database_;
  const FileStore& files_;
};

}  // namespace gavel
