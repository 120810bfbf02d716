#include "judge/service/grade_service.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/model/text.hpp"
#include "judge/service/grade_views.hpp"

namespace gavel {
namespace {

// Stuck is this many attempts without solving it.
constexpr int kStuckAttempts = 3;
constexpr std::size_t kMostStuck = 50;
constexpr std::size_t kMostFailedTests = 8;

using Works = std::map<std::int64_t, Work>;

bool is_untouched(const Work& work) {
  return work.credits.empty() && work.overrides.empty() && work.marks.empty() && !work.reported;
}

void add_tallies(json::object& view, const Task& task, const std::vector<store::Tally>& tallies,
                 std::int64_t latest_version) {
  std::map<std::string, std::int64_t> verdicts;
  std::map<std::string, std::int64_t> failures;
  std::int64_t stale = 0;
  for (const store::Tally& tally : tallies) {
    if (tally.problem != task.problem) continue;
    verdicts[tally.verdict] += tally.count;
    if (!tally.failed_test.empty()) failures[tally.failed_test] += tally.count;
    if (tally.version_id != latest_version) stale += tally.count;
  }
  std::vector<std::pair<std::string, std::int64_t>> worst(failures.begin(), failures.end());
  std::ranges::stable_sort(worst, std::greater(), [](const auto& test) { return test.second; });
  worst.resize(std::min(worst.size(), kMostFailedTests));
  view["verdicts"] = list_view(verdicts, [](const auto& each) {
    return json::object{{"verdict", each.first}, {"count", each.second}};
  });
  view["failed_tests"] = list_view(worst, [](const auto& each) {
    return json::object{{"name", printable(each.first)}, {"count", each.second}};
  });
  if (stale > 0) view["stale_count"] = stale;
}

json::array stuck_view(const Assignment& assignment, const std::vector<store::Member>& students,
                       const Works& works) {
  struct Stuck {
    const store::Member* student;
    const Task* task;
    int attempts;
  };
  std::vector<Stuck> stuck;
  for (const store::Member& student : students) {
    for (const auto& [problem, credit] : works.at(student.user_id).credits) {
      if (credit.solved || credit.attempts < kStuckAttempts) continue;
      if (const Task* task = assignment.task(problem)) {
        stuck.push_back({&student, task, credit.attempts});
      }
    }
  }
  std::ranges::stable_sort(stuck, std::greater(), &Stuck::attempts);
  stuck.resize(std::min(stuck.size(), kMostStuck));
  return list_view(stuck, [&](const Stuck& each) {
    json::object row = member_view(*each.student);
    add_fields(row, task_grade(*each.task, works.at(each.student->user_id)));
    return row;
  });
}

}  // namespace

std::vector<Assignment> GradeService::opened(const std::string& course) const {
  std::vector<Assignment> assignments = store::list_assignments(database_, course);
  std::erase_if(assignments, [](const Assignment& each) { return each.opens > now(); });
  return assignments;
}

json::object GradeService::gradebook(const Grant& grant, const std::string& search,
                                     store::Slice slice) const {
  const std::vector<Assignment> assignments = opened(grant.course->id);
  auto students =
      store::list_members(database_, grant.course->id, {true, search, with_one_more(slice)});
  json::object view{{"course", course_view(*grant.course)}, {"more", cut_to(slice, students)}};
  std::vector<Works> works;
  double most = 0;
  view["assignments"] = list_view(assignments, [&](const Assignment& assignment) {
    works.push_back(store::find_work(database_, assignment.id, ids_of(students)));
    most += assignment.max_points();
    return assignment_summary(assignment);
  });
  view["max_points"] = points_view(hundredths(most));
  view["students"] = list_view(students, [&](const store::Member& student) {
    json::object row = member_view(student);
    json::array grades;
    double total = 0;
    for (std::size_t index = 0; index < assignments.size(); ++index) {
      const Work& work = works[index].at(student.user_id);
      const double points = total_points(assignments[index], work);
      json::object cell{{"assignment", assignments[index].id}};
      if (!is_untouched(work)) cell["points"] = points_view(points);
      grades.emplace_back(std::move(cell));
      total += points;
    }
    row["grades"] = std::move(grades);
    row["points"] = points_view(hundredths(total));
    return row;
  });
  return view;
}

Download GradeService::save_gradebook(const Grant& grant, const Export& how) const {
  const auto students = store::list_members(database_, grant.course->id, {});
  Table table{how.heading({"Student ID", "Name", "Section"})};
  for (const store::Member& each : students) {
    table.push_back({each.user, each.full_name, each.section});
  }
  // The totals come first, and then their parts.
  Table parts(table.size());
  std::vector<double> totals(students.size());
  double most = 0;
  const auto label = [](const std::string& words, double points) {
    return fmt::format("{} ({})", words, hundredths(points));
  };
  for (const Assignment& assignment : opened(grant.course->id)) {
    most += assignment.max_points();
    table[0].emplace_back(label(assignment.title, assignment.max_points()));
    for (const Task& task : assignment.tasks) {
      parts[0].emplace_back(label(assignment.title + ": " + task.problem, task.points));
    }
    for (const Criterion& line : assignment.rubric) {
      parts[0].emplace_back(label(assignment.title + ": " + line.name, line.points));
    }
    const Works works = store::find_work(database_, assignment.id, ids_of(students));
    for (std::size_t index = 0; index < students.size(); ++index) {
      const Work& work = works.at(students[index].user_id);
      totals[index] +=
          std::get<double>(table[index + 1].emplace_back(total_points(assignment, work)));
      std::vector<Cell>& row = parts[index + 1];
      for (const Task& task : assignment.tasks) row.push_back(cell_of(points_for(task, work)));
      for (const Criterion& line : assignment.rubric) {
        row.push_back(cell_of(points_for(assignment, line, work)));
      }
    }
  }
  for (std::size_t index = 0; index < table.size(); ++index) {
    table[index].push_back(index == 0 ? Cell(label(how.worded("Total"), most))
                                      : Cell(hundredths(totals[index - 1])));
    table[index].insert(table[index].end(), parts[index].begin(), parts[index].end());
  }
  return how.save(table, grant.course->id + "-gradebook");
}

json::object GradeService::grades(const Grant& grant, const std::string& search,
                                  store::Slice slice) const {
  const Assignment& assignment = *grant.assignment;
  auto students =
      store::list_members(database_, assignment.course, {true, search, with_one_more(slice)});
  json::object view{{"course", course_view(*grant.course)},
                    {"assignment", assignment_view(assignment)},
                    {"more", cut_to(slice, students)}};
  const Works works = store::find_work(database_, assignment.id, ids_of(students));
  view["students"] = list_view(students, [&](const store::Member& student) {
    const Work& work = works.at(student.user_id);
    json::object row = member_view(student);
    row["points"] = points_view(total_points(assignment, work));
    if (work.extension > assignment.due) row["extended"] = true;
    if (work.reported) row["reported"] = true;
    row["problems"] =
        list_view(assignment.tasks, [&](const Task& task) { return task_grade(task, work); });
    row["rubric"] = list_view(assignment.rubric, [&](const Criterion& line) {
      return criterion_grade(assignment, line, work);
    });
    return row;
  });
  return view;
}

json::object GradeService::statistics(const Grant& grant) const {
  const Assignment& assignment = *grant.assignment;
  const auto students = store::list_members(database_, assignment.course, {});
  const Works works = store::find_work(database_, assignment.id, ids_of(students));
  const std::vector<store::Tally> tallies = store::list_tallies(database_, assignment.id);
  const auto problem_view = [&](const Task& task) {
    std::int64_t tried = 0;
    std::int64_t solved = 0;
    for (const auto& each : works) {
      const auto credit = each.second.credits.find(task.problem);
      if (credit != each.second.credits.end()) ++(credit->second.solved ? solved : tried);
    }
    const std::int64_t version = problems_.find(task.problem).value().version_id;
    json::object view{{"problem", task.problem},
                      {"titles", titles_view(*problems_.version(version))},
                      {"solved_count", solved},
                      {"unsolved_count", tried},
                      {"untried_count", std::ssize(students) - solved - tried}};
    add_tallies(view, task, tallies, version);
    return view;
  };
  return {
      {"course", course_view(*grant.course)},
      {"assignment", assignment_summary(assignment)},
      {"student_count", students.size()},
      {"unstarted_count",
       std::ranges::count_if(works, [](const auto& each) { return is_untouched(each.second); })},
      {"problems", list_view(assignment.tasks, problem_view)},
      {"stuck", stuck_view(assignment, students, works)}};
}

}  // namespace gavel
