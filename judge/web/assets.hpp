#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/web/http.hpp"

namespace gavel {

// The files that anyone may fetch: our scripts and styles, the system's web libraries, and the
// description of the API.
class Assets {
 public:
  explicit Assets(fs::path libraries);

  // It changes with their content, so that browsers may keep them.
  const std::string& own_prefix() const { return own_prefix_; }
  std::optional<HttpReply> find(const std::vector<std::string>& path) const;

 private:
  fs::path libraries_;
  std::string own_prefix_;
};

}  // namespace gavel
