#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/problem.hpp"
#include "judge/store/database.hpp"

namespace gavel::store {

// A problem's latest version.
struct ProblemEntry {
  std::string id;
  bool published = false;
  std::int64_t version_id = 0;
  std::int64_t version = 0;
  std::int64_t owner = 0;  // 0 for a bundled problem
};

struct EditorDraft {
  std::string language;
  std::string source;
};

void save_draft(Database& database, std::int64_t user, const std::string& problem,
                const EditorDraft& draft);
std::optional<EditorDraft> find_draft(Database& database, std::int64_t user,
                                      const std::string& problem);

class Problems {
 public:
  explicit Problems(Database& database) : database_(database) {}

  // Adds a version unless the latest is the same. A published problem stays published.
  // Flush the problem's files first.
  ProblemEntry save(const std::string& id, const Problem& problem,
                    std::optional<std::int64_t> uploader, bool publish);
  void publish(const std::string& id, bool published);
  // The form that the latest version was written in; empty for none.
  void keep_form(const std::string& id, const std::string& form);
  std::string form(const std::string& id);
  bool is_latest(const std::string& id, const Problem& problem);

  std::optional<ProblemEntry> find(const std::string& id);
  std::vector<ProblemEntry> list();
  // Versions never change, so each is read once.
  std::shared_ptr<const Problem> version(std::int64_t version_id);

 private:
  Database& database_;
  std::mutex mutex_;
  std::map<std::int64_t, std::shared_ptr<const Problem>> versions_;
};

}  // namespace gavel::store
