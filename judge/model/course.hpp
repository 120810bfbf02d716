#pragma once

#include <chrono>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace gavel {

using Timestamp = std::chrono::sys_time<std::chrono::milliseconds>;

struct Course {
  std::string id;
  std::string title;
  std::string time_zone;
};

// Which of a student's attempts gives the points.
enum class Counting { best, last };
// What a student sees of a judging: just its result, the samples too, or every test's verdict.
enum class Disclosure { verdict, samples, tests };

// What Gavel can work out beyond a verdict. An assignment switches each on or off.
enum class Study { counterexample, crash, growth, strength, similarity };
std::set<Study> all_studies();

std::string_view name(Study study);
std::string_view name(Counting counting);
std::string_view name(Disclosure disclosure);
// These throw an Error that lists the choices.
Study parse_study(std::string_view name);
Counting parse_counting(std::string_view name);
Disclosure parse_disclosure(std::string_view name);

struct Task {
  std::string problem;
  double points = 0;
};

// A line of the rubric.
struct Criterion {
  std::int64_t id = 0;
  std::string name;
  double points = 0;
  bool for_report = false;  // otherwise for the code
};

struct Assignment {
  std::int64_t id = 0;
  std::string course;
  std::string title;
  std::string description;
  Timestamp opens;
  Timestamp due;
  double late_percent = 100;  // lost for each day begun
  Counting counting = Counting::best;
  Disclosure feedback = Disclosure::tests;
  std::vector<std::string> languages;  // empty for all
  bool wants_report = false;
  std::set<Study> studies = all_studies();
  std::vector<Task> tasks;
  std::vector<Criterion> rubric;

  const Task* task(std::string_view problem) const;
  double max_points() const;
  // To its students.
  std::set<Study> shown_studies() const;
};

}  // namespace gavel
