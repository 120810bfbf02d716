#include "judge/service/similarity_service.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "judge/grading/supplement.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/service/grade_views.hpp"

namespace gavel {
namespace {

using store::HandedIn;

constexpr std::size_t kMostLines = 3000;

// Refuses unless the assignment has comparing switched on.
json::object heading(const Grant& grant) {
  if (!grant.assignment)
    throw Error("only submissions for an assignment are compared", Error::Kind::conflict);
  if (!grant.assignment->studies.contains(Study::similarity)) {
    throw Error("finding similar submissions is switched off in this assignment's settings",
                Error::Kind::conflict);
  }
  return {{"course", course_view(*grant.course)},
          {"assignment", assignment_summary(*grant.assignment)}};
}

bool may_read(const Grant& grant, const HandedIn& work) {
  return grant.user.role_in(work.course) >= Role::grader;
}

json::object work_view(const Grant& grant, const HandedIn& work) {
  json::object view{{"course_id", work.course},
                    {"year", std::stoi(local_time(work.submitted, work.time_zone, "%Y"))},
                    {"elsewhere", work.assignment != grant.assignment->id}};
  if (may_read(grant, work)) {
    add_fields(view, {{"id", work.id},
                      {"user", work.user},
                      {"full_name", work.full_name},
                      {"submitted_at", iso_time(work.submitted)}});
  }
  return view;
}

long percent(double score) {
  return std::lround(score * 100);
}

// Each line has the number of the first passage that covers it, and of those that begin there.
json::object marked_view(const Grant& grant, const HandedIn& work,
                         const std::vector<Similarity::Passage>& passages,
                         Similarity::Lines Similarity::Passage::* side) {
  json::object view = work_view(grant, work);
  if (!may_read(grant, work)) return view;
  json::array lines;
  std::string_view rest = work.source;
  while (!rest.empty() && lines.size() < kMostLines) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    lines.push_back({{"number", lines.size() + 1}, {"text", readable(line)}});
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
  for (int number = 0; const Similarity::Passage& passage : passages) {
    ++number;
    const auto [first, last] = passage.*side;
    for (int at = first; at <= std::min(last, static_cast<int>(lines.size())); ++at) {
      json::object& line = lines[static_cast<std::size_t>(at - 1)].as_object();
      line.emplace("passage", number);
      if (at == first)
        line.emplace("begins", json::array()).first->value().as_array().emplace_back(number);
    }
  }
  add_fields(view, {{"lines", std::move(lines)}, {"cut", !rest.empty()}});
  return view;
}

std::size_t position_of(const std::vector<HandedIn>& works, std::int64_t id) {
  const auto found = std::ranges::find(works, id, &HandedIn::id);
  if (found == works.end())
    throw Error("only submissions to one problem, for assignments, are compared");
  return static_cast<std::size_t>(found - works.begin());
}

}  // namespace

std::shared_ptr<const Problem> SimilarityService::latest(const std::string& problem) const {
  return problems_.version(problems_.find(problem).value().version_id);
}

Similarity SimilarityService::compare(const Problem& problem, const std::vector<HandedIn>& works,
                                      std::int64_t assignment) const {
  std::vector<Similarity::Program> programs;
  std::set<std::string> used;
  for (const HandedIn& work : works) {
    programs.push_back({work.user_id, work.language, work.source, work.assignment == assignment});
    used.insert(work.language);
  }

  std::set<std::pair<std::string, std::string>> given;  // a language and a source
  const auto add_file = [&](const std::string& language, const Blob& file) {
    if (file.size <= kLargestSource) given.emplace(language, files_.map(file).text());
  };
  for (const auto& [path, file] : problem.documents) {
    if (!path.starts_with("attachments/")) continue;
    if (const Language* language = languages_.for_file(path)) {
      add_file(language->id, file);
    } else if (path.ends_with(".h") || path.ends_with(".hpp")) {
      add_file("cpp", file);
    }
  }
  for (const std::string& language : used) {
    const Supplement added = supplement_for(problem, language);
    given.insert({{language, added.before}, {language, added.after}});
    for (const auto& each : added.files) add_file(language, each.second);
  }
  std::vector<Similarity::Program> starters;
  starters.reserve(given.size());
  for (const auto& [language, source] : given) starters.push_back({0, language, source});
  return {programs, starters};
}

json::object SimilarityService::ranking(const Grant& grant, store::Slice slice) const {
  json::object view = heading(grant);
  const Assignment& assignment = *grant.assignment;
  bool more = false;
  view["problems"] = list_view(assignment.tasks, [&](const Task& task) {
    const auto problem = latest(task.problem);
    const std::vector<HandedIn> works = store::list_handed_in(database_, task.problem);
    auto matches = compare(*problem, works, assignment.id).ranking();
    const std::int64_t total = std::ssize(matches);
    matches.erase(matches.begin(), matches.begin() + std::min(slice.offset, total));
    more = cut_to(slice, matches) || more;
    const auto pair_view = [&](const Similarity::Match& match) {
      return json::object{{"percent", percent(match.score)},
                          {"rank", match.rank},
                          {"one", work_view(grant, works[match.one])},
                          {"other", work_view(grant, works[match.other])}};
    };
    const auto here = std::ranges::count(works, assignment.id, &HandedIn::assignment);
    return json::object{{"problem", task.problem},  {"titles", titles_view(*problem)},
                        {"submission_count", here}, {"elsewhere_count", std::ssize(works) - here},
                        {"pair_count", total},      {"pairs", list_view(matches, pair_view)}};
  });
  view["more"] = more;
  return view;
}

json::object SimilarityService::side_by_side(const Grant& grant, std::optional<std::int64_t> other,
                                             std::int64_t rank) const {
  json::object view = heading(grant);
  const store::Submission& own = *grant.submission;
  if (other) access_.grant(grant.user, Subject::submission, std::to_string(*other), Role::grader);
  const auto works =
      store::list_handed_in(database_, own.problem, {own.id, other.value_or(own.id)});
  const Similarity similarity = compare(*latest(own.problem), works, own.assignment);

  const std::size_t left = position_of(works, own.id);
  std::optional<std::size_t> right;
  if (other) {
    right = position_of(works, *other);
    if (works[*right].user_id == own.user_id)
      throw Error("both submissions are by the same student");
  } else if (const auto matches = similarity.matches_of(left); rank <= std::ssize(matches)) {
    right = matches[static_cast<std::size_t>(rank - 1)].other;
  }

  std::vector<Similarity::Passage> passages;
  if (right) {
    passages = similarity.passages(left, *right);
    view["percent"] = percent(similarity.score(left, *right));
    view["other"] = marked_view(grant, works[*right], passages, &Similarity::Passage::other);
  }
  view["problem"] = own.problem;
  view["one"] = marked_view(grant, works[left], passages, &Similarity::Passage::one);
  return view;
}

}  // namespace gavel
