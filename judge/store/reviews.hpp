// What graders read and write: lab reports, comments, and which submissions they are done with.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/model/problem.hpp"
#include "judge/store/database.hpp"

namespace gavel::store {

struct LabReport {
  std::int64_t id = 0;
  std::int64_t assignment = 0;
  std::int64_t user_id = 0;
  std::string filename;
  bool is_pdf = false;
  Blob file;
  Timestamp time;
  std::string user;  // when read
};

// Flush its file first.
std::int64_t add_lab_report(Database& database, const LabReport& report);
std::optional<LabReport> find_lab_report(Database& database, std::int64_t id);
// The newest first.
std::vector<LabReport> list_lab_reports(Database& database, std::int64_t assignment,
                                        std::int64_t user);

struct Comment {
  std::int64_t id = 0;
  std::string author;
  std::int64_t line = 0;  // 0 for the whole submission
  std::string text;
  Timestamp time;
};

std::int64_t add_comment(Database& database, std::int64_t submission, std::int64_t author,
                         std::int64_t line, const std::string& text);
void remove_comment(Database& database, std::int64_t id);
std::vector<Comment> list_comments(Database& database, std::int64_t submission);
// Those of a student's submissions that have any.
std::vector<std::int64_t> commented_submissions(Database& database, std::int64_t assignment,
                                                std::int64_t user);

// A submission or a lab report.
struct ReviewItem {
  bool is_report = false;
  std::int64_t id = 0;

  bool operator==(const ReviewItem&) const = default;
};

void add_review(Database& database, ReviewItem item, std::int64_t reviewer);
std::optional<std::string> reviewer_of(Database& database, ReviewItem item);
// What counts and nobody has reviewed: each student's submissions by task, and then their report.
std::vector<ReviewItem> unreviewed(Database& database, const Assignment& assignment);

}  // namespace gavel::store
