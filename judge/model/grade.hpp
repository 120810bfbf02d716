// From verdicts, deadlines and people's marks to points.
#pragma once

#include <map>
#include <optional>
#include <span>

#include "judge/model/course.hpp"
#include "judge/model/verdict.hpp"

namespace gavel {

// What a judging came to.
struct Result {
  Verdict verdict = Verdict::JE;
  std::optional<double> score;
  std::optional<double> max_score;

  // From 0 to 1.
  double share() const;
};

struct Try {
  std::int64_t submission = 0;
  Timestamp submitted;
  Result result;
};

// What a student's attempts at a problem come to.
struct Credit {
  std::int64_t submission = 0;  // the one that counts, or 0
  double share = 0;             // after the penalty
  double late_percent = 0;
  int attempts = 0;
  bool solved = false;  // at any time
};

// A deadline's own minute is on time. A day is 24 hours, whatever the clocks do.
int days_late(Timestamp due, Timestamp time);
double penalty_percent(const Assignment& assignment, Timestamp due, Timestamp time);

// `tries` are in order. Neither a judge error nor an attempt too late for any points can count, and
// a compile error does not replace an attempt that ran.
Credit credit_for(const Assignment& assignment, Timestamp due, std::span<const Try> tries);

// Points that a person gave, and why.
struct Ruling {
  double points = 0;
  std::string note;
};

// All that bears on one student's grade for one assignment.
struct Work {
  std::optional<Timestamp> extension;
  std::optional<Timestamp> reported;        // when the latest lab report came
  std::map<std::string, Credit> credits;    // by problem
  std::map<std::string, Ruling> overrides;  // by problem
  std::map<std::int64_t, Ruling> marks;     // by criterion
};

// An extension never shortens the time.
Timestamp due_for(const Assignment& assignment, const std::optional<Timestamp>& extension);

// These round to hundredths, so that the parts which people see add up to the total.
// They give nothing where there is neither an attempt nor a mark.
std::optional<double> earned_points(const Task& task, const Work& work);
std::optional<double> points_for(const Task& task, const Work& work);
std::optional<double> points_for(const Assignment& assignment, const Criterion& criterion,
                                 const Work& work);
double total_points(const Assignment& assignment, const Work& work);
double hundredths(double points);

}  // namespace gavel
