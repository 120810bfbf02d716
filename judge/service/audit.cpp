#include "judge/service/audit.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "judge/store/audit.hpp"

namespace gavel {

Audited::Audited(Database& database, const Grant& grant)
    : Audited(database, grant.user.id, grant.course ? grant.course->id : "") {}

void Audited::commit(const std::string& action, const json::object& details) {
  store::add_audit(database_, user_, course_, action, serialize(details));
  transaction_.commit();
}

void Audited::commit_for(const std::string& problem, const std::string& action,
                         const json::object& details) {
  for (const std::string& course : store::courses_using(database_, problem)) {
    if (!course_.empty()) store::add_audit(database_, user_, course_, action, serialize(details));
    course_ = course;
  }
  commit(action, details);
}

json::object audit_log(Database& database, const Grant& grant, store::Slice slice) {
  auto entries =
      store::list_audit(database, grant.course ? std::optional(grant.course->id) : std::nullopt,
                        with_one_more(slice));
  json::object view{{"more", cut_to(slice, entries)}};
  if (grant.course) view["course"] = course_view(*grant.course);
  view["entries"] = list_view(entries, [](const store::AuditEntry& entry) {
    json::object row{{"id", entry.id},
                     {"done_at", iso_time(entry.time)},
                     {"action", entry.action},
                     {"details", json::parse(entry.details)}};
    add_text(row, "user", entry.user);
    add_text(row, "course_id", entry.course);
    return row;
  });
  return view;
}

}  // namespace gavel
