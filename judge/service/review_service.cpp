#include "judge/service/review_service.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/service/audit.hpp"
#include "judge/service/grade_views.hpp"

namespace gavel {
namespace {

constexpr std::size_t kLongestNote = 2000;
constexpr Bytes kLongestComment = KiB(16);

json::object comment_view(const store::Comment& comment) {
  json::object view{{"id", comment.id},
                    {"author", comment.author},
                    {"text", comment.text},
                    {"written_at", iso_time(comment.time)}};
  if (comment.line != 0) view["line"] = comment.line;
  return view;
}

store::ReviewItem item_of(const Grant& grant) {
  if (grant.report) return {true, grant.report->id};
  return {false, grant.submission ? grant.submission->id : 0};
}

void check_points(double points, const std::string& what, double most) {
  if (points > most) throw Error(fmt::format("{} is worth at most {} points", what, most));
}

}  // namespace

json::object review_queue(Database& database, const Grant& grant) {
  const std::vector<store::ReviewItem> waiting = store::unreviewed(database, *grant.assignment);
  json::object view{{"unreviewed_count", waiting.size()}};
  if (waiting.empty()) return view;
  // Each grader has a starting place of their own, and goes on from the item at hand.
  const auto staff = store::list_members(database, grant.course->id, {false});
  const auto rank =
      std::ranges::find(staff, grant.user.id, &store::Member::user_id) - staff.begin();
  std::size_t next = waiting.size() * static_cast<std::size_t>(rank) / staff.size();
  const store::ReviewItem current = item_of(grant);
  if (const auto at = std::ranges::find(waiting, current); at != waiting.end()) {
    next = static_cast<std::size_t>(at - waiting.begin()) + 1;
  }
  if (const store::ReviewItem item = waiting[next % waiting.size()]; item != current) {
    view["next_unreviewed"] =
        fmt::format("/{}/{}", item.is_report ? "reports" : "submissions", item.id);
  }
  return view;
}

json::object ReviewService::show(const Grant& grant) const {
  json::object view;
  if (grant.submission) {
    view["comments"] =
        list_view(store::list_comments(database_, grant.submission->id), comment_view);
  }
  if (!grant.staff()) return view;
  add_text(view, "reviewed_by", store::reviewer_of(database_, item_of(grant)).value_or(""));
  if (grant.assignment) add_fields(view, review_queue(database_, grant));
  return view;
}

json::object ReviewService::comment(const Grant& grant, std::int64_t line,
                                    const std::string& typed) const {
  const std::int64_t submission = grant.submission->id;
  const std::string text = readable(trimmed(typed));
  if (text.empty()) throw Error("the comment is empty");
  if (bytes(text.size()) > kLongestComment) {
    throw Error(fmt::format("the comment is larger than {}", in_words(kLongestComment)),
                Error::Kind::too_large);
  }
  if (line > std::ranges::count(store::source_of(database_, submission).text, '\n') + 1) {
    throw Error(fmt::format("the source has no line {}", line));
  }
  Audited change(database_, grant);
  const std::int64_t id = store::add_comment(database_, submission, grant.user.id, line, text);
  change.commit("comment_added", {{"submission", submission}, {"line", line}, {"text", text}});
  return {{"id", id}};
}

void ReviewService::remove_comment(const Grant& grant, std::int64_t id) const {
  Audited change(database_, grant);
  const auto comments = store::list_comments(database_, grant.submission->id);
  const auto found = std::ranges::find(comments, id, &store::Comment::id);
  if (found == comments.end()) throw Error("there is no such comment", Error::Kind::not_found);
  store::remove_comment(database_, id);
  change.commit("comment_removed", {{"submission", grant.submission->id}, {"text", found->text}});
}

json::object ReviewService::finish(const Grant& grant) const {
  json::object view = show(grant);
  Audited change(database_, grant);
  const store::ReviewItem item = item_of(grant);
  store::add_review(database_, item, grant.user.id);
  change.commit(item.is_report ? "report_reviewed" : "submission_reviewed",
                {{item.is_report ? "report" : "submission", item.id}});
  for (const char* outdated : {"comments", "reviewed_by", "unreviewed_count"}) view.erase(outdated);
  return view;
}

void ReviewService::mark(const Grant& grant, const std::string& name,
                         const std::map<std::int64_t, std::optional<Ruling>>& marks) const {
  Audited change(database_, grant);
  const Assignment assignment = store::find_assignment(database_, grant.assignment->id).value();
  const store::Member student = find_student(database_, assignment.course, name);
  json::object given;
  for (auto [id, ruling] : marks) {
    const auto line = std::ranges::find(assignment.rubric, id, &Criterion::id);
    if (line == assignment.rubric.end()) throw Error(fmt::format("the rubric has no line {}", id));
    if (ruling) {
      check_points(ruling->points, line->name, line->points);
      ruling->note = checked_line(ruling->note, "note", kLongestNote);
    }
    store::set_mark(database_, assignment.id, student.user_id, id, ruling);
    given[line->name] = ruling ? points_view(ruling->points) : nullptr;
  }
  change.commit("marks_given",
                {{"assignment", assignment.id}, {"user", student.user}, {"marks", given}});
}

void ReviewService::overrule(const Grant& grant, const std::string& name,
                             const std::string& problem, std::optional<Ruling> ruling) const {
  const Assignment& assignment = *grant.assignment;
  const store::Member student = find_student(database_, assignment.course, name);
  const Task* task = assignment.task(problem);
  if (task == nullptr) {
    throw Error(fmt::format("there is no problem `{}`", excerpt(problem, 80)),
                Error::Kind::not_found);
  }
  Audited change(database_, grant);
  json::object details{{"assignment", assignment.id}, {"user", student.user}, {"problem", problem}};
  const auto works = store::find_work(database_, assignment.id, {student.user_id});
  add_points(details, "from", points_for(*task, works.at(student.user_id)));
  if (ruling) {
    check_points(ruling->points, problem, task->points);
    ruling->note = checked_line(ruling->note, "reason", kLongestNote);
    if (ruling->note.empty()) throw Error("an override needs a reason");
    add_fields(details, {{"to", points_view(ruling->points)}, {"reason", ruling->note}});
  }
  store::set_override(database_, assignment.id, student.user_id, problem, ruling);
  change.commit(ruling ? "score_overridden" : "override_removed", details);
}

}  // namespace gavel
