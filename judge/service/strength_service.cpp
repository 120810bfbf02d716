#include "judge/service/strength_service.hpp"

#include <algorithm>
#include <boost/json/parse.hpp>

#include "judge/explain/strength.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/prober.hpp"
#include "judge/service/audit.hpp"
#include "judge/store/studies.hpp"

namespace gavel {
namespace {

constexpr std::size_t kMostSubmissions = 500;
constexpr std::int64_t kLookedAt = 20'000;

Blob input_of(const json::value& hole) {
  const json::value& input = hole.at("input");
  return {std::string(input.at("hash").as_string()), Bytes{input.at("size").as_int64()}};
}

}  // namespace

// Each student's latest, from the assignments that allow it.
store::Ids StrengthService::accepted_submissions(const Grant& grant) const {
  const auto parts =
      access_.graded_parts(grant.user, {.problem = grant.problem->id, .verdict = "AC"});
  std::map<std::int64_t, bool> allowed{{0, false}};
  std::set<std::int64_t> users;
  store::Ids ids;
  for (const store::Submission& each :
       store::find_submissions(database_, store::search_submissions(database_, parts, kLookedAt))) {
    if (!allowed.contains(each.assignment)) {
      allowed[each.assignment] =
          store::find_assignment(database_, each.assignment)->studies.contains(Study::strength);
    }
    if (allowed[each.assignment] && ids.size() < kMostSubmissions &&
        users.insert(each.user_id).second) {
      ids.push_back(each.id);
    }
  }
  return ids;
}

json::object StrengthService::start(const Grant& grant) const {
  const store::ProblemEntry& entry = *grant.problem;
  std::vector<store::Suspect> suspects;
  for (const Mutant& each :
       reference_mutants(pool_.site().store, *problems_.version(entry.version_id))) {
    suspects.push_back({0, 0, each.line, each.before, each.after, each.source});
  }
  for (const std::int64_t id : accepted_submissions(grant)) suspects.push_back({.submission = id});
  Audited change(database_, grant);
  store::start_strength_check(database_, grant.user.id, entry.id, entry.version_id, suspects);
  change.commit("strength_check_started", {{"problem", entry.id}});
  pool_.wake_background();
  return show(grant);
}

json::object StrengthService::show(const Grant& grant) const {
  const auto problem = problems_.version(grant.problem->version_id);
  json::object view{{"problem", grant.problem->id},
                    {"titles", titles_view(*problem)},
                    {"possible", problem->probing.has_value()}};
  const auto check = store::find_strength_check(database_, grant.user.id, grant.problem->id);
  if (!check) return view;
  add_fields(view, strength_view(list_view(check->suspects, [&](const store::Suspect& suspect) {
               json::object row = suspect.result.empty() ? json::object()
                                                         : json::parse(suspect.result).as_object();
               if (!row.contains("input")) return row;
               row["id"] = suspect.id;
               row["added"] = std::ranges::count(problem->tests, input_of(row), &Test::input) > 0;
               if (const auto submission = store::find_submission(database_, suspect.submission)) {
                 add_fields(row, {{"submission", submission->id}, {"user", submission->user}});
               } else {
                 add_fields(row, {{"line", suspect.line},
                                  {"before", printable(suspect.before)},
                                  {"after", printable(suspect.after)}});
               }
               return row;
             })));
  add_fields(view, {{"problem_version", check->version},
                    {"started_at", iso_time(check->started)},
                    {"status", view.at("done") == view.at("total") ? "done" : "running"}});
  return view;
}

json::object StrengthService::close_hole(const Grant& grant, std::int64_t suspect) const {
  const store::ProblemEntry& entry = *grant.problem;
  json::object check = show(grant);
  const json::array& holes = check.emplace("holes", json::array()).first->value().as_array();
  const auto* const hole = std::ranges::find_if(
      holes, [&](const json::value& each) { return each.at("id") == suspect; });
  if (hole == holes.end()) throw Error("your check has found no such hole", Error::Kind::not_found);

  Problem problem = *problems_.version(entry.version_id);
  pool_.run([&](Worker& worker) { problem = with_test(worker, problem, input_of(*hole)); });
  pool_.site().store.flush();
  Audited change(database_, grant);
  if (problems_.find(entry.id)->version_id != entry.version_id) {
    throw Error("the problem has just changed; try again", Error::Kind::conflict);
  }
  const store::ProblemEntry saved = problems_.save(entry.id, problem, grant.user.id, false);
  change.commit_for(entry.id, "test_added", {{"problem", entry.id}, {"version", saved.version}});

  json::object view{{"version", saved.version}, {"rejudges", json::array()}};
  const Selection stale{{.problem = entry.id, .stale = true}};
  if (!store::search_submissions(database_, access_.graded_parts(grant.user, stale.filter), 1)
           .empty()) {
    add_fields(view,
               rejudges_.start(grant.user, stale, {{"problem", entry.id}, {"stale", "true"}}));
  }
  return view;
}

}  // namespace gavel
