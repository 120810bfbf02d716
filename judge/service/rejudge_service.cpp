#include "judge/service/rejudge_service.hpp"

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "judge/model/error.hpp"
#include "judge/service/audit.hpp"
#include "judge/service/grade_views.hpp"

namespace gavel {
namespace {

json::object rejudge_view(const store::Rejudge& rejudge) {
  json::object view{{"id", rejudge.id},
                    {"user", rejudge.user},
                    {"selection", json::parse(rejudge.selection)},
                    {"status", rejudge.status},
                    {"started_at", iso_time(rejudge.created)},
                    {"total", rejudge.total}};
  add_text(view, "course_id", rejudge.course);
  if (rejudge.status != "open") return view;
  view["done"] = rejudge.total - rejudge.waiting;
  view["status"] = rejudge.outdated ? "outdated" : rejudge.waiting > 0 ? "running" : "ready";
  return view;
}

bool failed(const store::VerdictChange& change) {
  return change.after.verdict == Verdict::JE;
}

}  // namespace

json::object RejudgeService::start(const Caller& user, const Selection& selection,
                                   const json::object& written) const {
  std::map<std::string, store::Ids> by_course;
  for (const auto& part : access_.graded_parts(user, log_.resolve(user, selection))) {
    if (store::Ids ids = log_.all_of({part}); !ids.empty())
      by_course[*part.course] = std::move(ids);
  }
  if (by_course.empty()) {
    throw Error("the filter leaves no submission that you grade", Error::Kind::not_found);
  }
  const json::array started = list_view(by_course, [&](const auto& part) {
    Audited change(database_, user.id, part.first);
    const std::int64_t id =
        store::start_rejudge(database_, user.id, part.first, serialize(written), part.second);
    change.commit("rejudge_started",
                  {{"rejudge", id}, {"selection", written}, {"submissions", part.second.size()}});
    return rejudge_view(store::find_rejudge(database_, id).value());
  });
  for (std::size_t count = 0; count < pool_.size(); ++count) pool_.wake();
  json::object view{{"rejudges", started}};
  if (started.size() == 1) view["only"] = started[0].at("id");
  return view;
}

json::object RejudgeService::list(const Caller& user, store::Slice slice) const {
  std::vector<store::Rejudge> found;
  std::int64_t passed_over = 0;
  for (const store::Rejudge& each : store::list_rejudges(database_)) {
    if (access_.may_see(user, each) && passed_over++ >= slice.offset) found.push_back(each);
  }
  return {{"more", cut_to(slice, found)}, {"rejudges", list_view(found, rejudge_view)}};
}

json::array RejudgeService::moved_grades(const store::Rejudge& rejudge,
                                         const std::vector<store::VerdictChange>& changes) const {
  std::map<std::int64_t, store::Ids> users;  // by assignment
  for (const store::VerdictChange& change : changes) {
    if (change.assignment != 0) users[change.assignment].push_back(change.user);
  }
  const auto students = store::list_members(database_, rejudge.course, {});
  json::array moved;
  for (const auto& [id, affected] : users) {
    const Assignment assignment = store::find_assignment(database_, id).value();
    const auto before = store::find_work(database_, id, affected);
    auto after = before;
    for (const auto& each : store::work_out_credits(database_, assignment, affected, rejudge.id)) {
      after.at(each.user).credits[each.problem] = each.credit;
    }
    for (const store::Member& student : students) {
      if (!before.contains(student.user_id)) continue;
      const double from = total_points(assignment, before.at(student.user_id));
      const double to = total_points(assignment, after.at(student.user_id));
      if (from == to) continue;
      json::object row = member_view(student);
      add_fields(row, {{"assignment", id},
                       {"title", assignment.title},
                       {"before", points_view(from)},
                       {"after", points_view(to)}});
      moved.emplace_back(std::move(row));
    }
  }
  return moved;
}

json::object RejudgeService::show(const Grant& grant, std::int64_t most) const {
  const store::Rejudge& rejudge = *grant.rejudge;
  json::object view = rejudge_view(rejudge);
  if (grant.course) view["course"] = course_view(*grant.course);
  if (rejudge.status != "open") return view;

  std::vector<store::VerdictChange> changes = store::list_changes(database_, rejudge.id);
  const auto failures = std::ranges::count_if(changes, failed);
  view["verdict_count"] = std::ssize(changes) - failures;
  if (failures > 0) view["failure_count"] = failures;
  json::array grades = moved_grades(rejudge, changes);
  view["grade_count"] = grades.size();
  view["more"] = static_cast<int>(cut_to({0, most}, grades)) + cut_to({0, most}, changes) > 0;
  view["grades"] = std::move(grades);
  view["verdicts"] = list_view(changes, [&](const store::VerdictChange& change) {
    json::object row =
        submission_view(store::find_submission(database_, change.submission).value());
    add_fields(row, {{"judging", change.judging}, {"after", result_view(change.after)}});
    return row;
  });
  return view;
}

json::object RejudgeService::close(const Grant& grant, bool apply) const {
  Audited change(database_, grant);
  store::Rejudge rejudge = store::find_rejudge(database_, grant.rejudge->id).value();
  const std::string status = apply ? "applied" : "discarded";
  if (rejudge.status == status) return rejudge_view(rejudge);
  if (rejudge.status != "open") throw Error("this rejudge is closed", Error::Kind::conflict);
  if (apply && rejudge.outdated) {
    throw Error("a problem has changed again since this rejudge began; discard it, and start anew",
                Error::Kind::conflict);
  }
  if (apply && rejudge.waiting > 0) {
    throw Error("this rejudge is still running", Error::Kind::conflict);
  }
  json::object details{{"rejudge", rejudge.id}};
  if (apply) {
    const auto changes = store::list_changes(database_, rejudge.id);
    details["verdicts"] = std::ssize(changes) - std::ranges::count_if(changes, failed);
    store::apply_rejudge(database_, rejudge.id);
  } else {
    store::discard_rejudge(database_, rejudge.id);
  }
  change.commit("rejudge_" + status, details);
  rejudge.status = status;
  return rejudge_view(rejudge);
}

}  // namespace gavel
