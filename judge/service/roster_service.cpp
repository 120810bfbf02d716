#include "judge/service/roster_service.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/service/accounts.hpp"
#include "judge/service/audit.hpp"
#include "judge/service/grade_views.hpp"
#include "judge/sheets/roster.hpp"

namespace gavel {
namespace {

// What a row of a roster would do.
struct Enrolment {
  store::Member member;
  std::string change;
  store::Account account;  // if it is new
  std::string password;
};

// What is empty in `wanted` stays as it is.
Enrolment plan(Database& database, const Grant& grant, store::Member wanted) {
  const auto account = store::user_named(database, wanted.user);
  if (!account) {
    return {wanted,
            "new_account",
            {{0, wanted.user, Role::student, wanted.full_name}, "", grant.user.id}};
  }
  const auto old = store::find_member(database, grant.course->id, wanted.user);
  wanted.user_id = account->id;
  wanted.user = account->name;
  if (wanted.full_name.empty()) wanted.full_name = old ? old->full_name : account->full_name;
  if (wanted.section.empty() && old) wanted.section = old->section;
  return {wanted, !old                                       ? "enrolled"
                  : old->role != wanted.role                 ? "new_role"
                  : member_view(*old) != member_view(wanted) ? "changed"
                                                             : "unchanged"};
}

void carry_out(Database& database, const Grant& grant, Enrolment& enrolment) {
  if (enrolment.member.user_id == 0) {
    enrolment.member.user_id = enter_account(database, enrolment.account);
  }
  if (enrolment.change != "unchanged") {
    store::put_member(database, grant.course->id, enrolment.member);
  }
}

// The latest first, so that work goes to the assignment that had opened last before it.
void adopt_earlier_work(Database& database, const std::string& course) {
  std::vector<Assignment> assignments = store::list_assignments(database, course);
  std::ranges::sort(assignments, std::greater(), &Assignment::opens);
  for (const Assignment& assignment : assignments) store::adopt_practice(database, assignment);
}

json::object enrolment_view(const Enrolment& enrolment) {
  json::object view{{"id", enrolment.member.user}, {"name", enrolment.member.full_name}};
  add_text(view, "section", enrolment.member.section);
  add_text(view, "change", enrolment.change);
  add_text(view, "password", enrolment.password);
  return view;
}

}  // namespace

json::object RosterService::list(const Grant& grant, const std::string& search,
                                 store::Slice slice) const {
  const std::string& id = grant.course->id;
  auto students = store::list_members(database_, id, {true, search, with_one_more(slice)});
  const auto staff_view = [](const store::Member& member) {
    json::object view = member_view(member);
    view["role"] = name(member.role);
    return view;
  };
  return {{"course", course_view(*grant.course)},
          {"more", cut_to(slice, students)},
          {"student_count", store::count_students(database_, id)},
          {"students", list_view(students, member_view)},
          {"staff", list_view(store::list_members(database_, id, {false}), staff_view)}};
}

Download RosterService::save(const Grant& grant, const Export& how) const {
  Table table{how.heading({"Student ID", "Name", "Section"})};
  for (const store::Member& member : store::list_members(database_, grant.course->id, {})) {
    // A roster's rows all have a name.
    table.push_back(
        {member.user, member.full_name.empty() ? member.user : member.full_name, member.section});
  }
  return how.save(table, grant.course->id + "-roster");
}

json::object RosterService::import(const Grant& grant, const fs::path& file,
                                   const std::string& encoding, bool dry_run) const {
  Roster roster = read_roster(file, encoding);
  std::vector<Enrolment> enrolments;
  std::set<std::int64_t> listed;
  json::object counts{{"new_account", 0}, {"enrolled", 0}, {"changed", 0}, {"unchanged", 0}};
  for (const RosterRow& row : roster.students) {
    Enrolment enrolment =
        plan(database_, grant,
             {0, row.id, Role::student, row.name == row.id ? "" : row.name, row.section});
    if (enrolment.change == "new_role") {
      roster.errors.push_back({row.row, fmt::format("{} is on this course's staff", row.id)});
      continue;
    }
    ++counts.at(enrolment.change).as_int64();
    listed.insert(enrolment.member.user_id);
    enrolments.push_back(std::move(enrolment));
  }
  auto absent = store::list_members(database_, grant.course->id, {});
  std::erase_if(absent, [&](const store::Member& each) { return listed.contains(each.user_id); });
  std::ranges::stable_sort(roster.errors, {}, &RowError::row);

  const bool importing = !dry_run && roster.errors.empty();
  if (importing) {
    // Hashing comes first, so that others are not kept from writing meanwhile.
    for (Enrolment& each : enrolments) {
      if (each.member.user_id == 0) each.password = hand_out_password(each.account);
    }
    Audited change(database_, grant);
    for (Enrolment& each : enrolments) carry_out(database_, grant, each);
    adopt_earlier_work(database_, grant.course->id);
    change.commit("roster_imported", counts);
  }
  json::object view{{"imported", importing},
                    {"counts", counts},
                    {"students", list_view(enrolments, enrolment_view)},
                    {"absent", list_view(absent, member_view)},
                    {"notes", texts_view(roster.notes)}};
  view["errors"] = list_view(roster.errors, [](const RowError& error) {
    return json::object{{"row", error.row}, {"message", printable(error.message)}};
  });
  if (!roster.errors.empty()) view["error"] = "the roster has bad rows, so nothing was imported";
  return view;
}

void RosterService::keep_an_instructor(const std::string& course) const {
  if (std::ranges::count(store::list_members(database_, course, {false}), Role::instructor,
                         &store::Member::role) == 0) {
    throw Error("a course needs an instructor; add another first", Error::Kind::conflict);
  }
}

json::object RosterService::put(const Grant& grant, store::Member member) const {
  if (member.role == Role::admin) throw Error("a member is a student, a grader or an instructor");
  member.user = trimmed(member.user);
  member.full_name = checked_line(member.full_name, "full_name");
  member.section = checked_line(member.section, "section");
  Audited change(database_, grant);
  Enrolment enrolment = plan(database_, grant, member);
  if (enrolment.member.user_id == 0) enrolment.password = hand_out_password(enrolment.account);
  carry_out(database_, grant, enrolment);
  keep_an_instructor(grant.course->id);
  adopt_earlier_work(database_, grant.course->id);
  json::object details = member_view(enrolment.member);
  details["role"] = name(member.role);
  change.commit("member_set", details);
  return enrolment_view(enrolment);
}

void RosterService::remove(const Grant& grant, const std::string& user) const {
  Audited change(database_, grant);
  const auto member = store::find_member(database_, grant.course->id, user);
  if (!member) {
    throw Error(fmt::format("this course has no member {}", excerpt(user, 80)),
                Error::Kind::not_found);
  }
  store::remove_member(database_, grant.course->id, member->user_id);
  keep_an_instructor(grant.course->id);
  change.commit("member_removed", member_view(*member));
}

json::object RosterService::renew_passwords(const Grant& grant) const {
  // Otherwise enrolling someone would be a way into their account.
  const auto unused = [&](const store::Account& account) {
    return account.created_by == grant.user.id && !account.signed_in && account.first_password &&
           account.role == Role::student && store::roles_of(database_, account.id).size() == 1;
  };
  std::vector<Enrolment> renewed;
  for (const store::Member& member : store::list_members(database_, grant.course->id, {})) {
    Enrolment each{member, "", find_account(database_, member.user)};
    if (!unused(each.account)) continue;
    each.password = hand_out_password(each.account);
    renewed.push_back(std::move(each));
  }
  Audited change(database_, grant);
  std::erase_if(renewed, [&](const Enrolment& each) {
    store::Account account = find_account(database_, each.member.user);
    if (!unused(account)) return true;
    account.password_hash = each.account.password_hash;
    store::update_user(database_, account);
    return false;
  });
  change.commit("passwords_renewed", {{"accounts", renewed.size()}});
  return {{"students", list_view(renewed, enrolment_view)}};
}

Download handout(const json::array& students, const Export& how) {
  Table table{how.heading({"Student ID", "Name", "Section", "First password"})};
  for (const json::value& student : students) {
    const json::object& fields = student.as_object();
    if (!fields.contains("password")) continue;
    std::vector<Cell>& row = table.emplace_back();
    for (const char* key : {"id", "name", "section", "password"}) {
      row.emplace_back(fields.contains(key) ? std::string(fields.at(key).as_string()) : "");
    }
  }
  return how.save(table, "passwords");
}

}  // namespace gavel
