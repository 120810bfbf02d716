#include "judge/model/grade.hpp"

#include <algorithm>
#include <cmath>

namespace gavel {

double Result::share() const {
  if (score && max_score > 0) return std::clamp(*score / *max_score, 0.0, 1.0);
  return verdict == Verdict::AC ? 1 : 0;
}

int days_late(Timestamp due, Timestamp time) {
  const auto over = std::chrono::floor<std::chrono::minutes>(time) - due;
  return std::max(0, static_cast<int>(std::chrono::ceil<std::chrono::days>(over).count()));
}

double penalty_percent(const Assignment& assignment, Timestamp due, Timestamp time) {
  return std::min(100.0, assignment.late_percent * days_late(due, time));
}

Credit credit_for(const Assignment& assignment, Timestamp due, std::span<const Try> tries) {
  Credit credit;
  bool counted_ran = false;
  for (const Try& attempt : tries) {
    const Verdict verdict = attempt.result.verdict;
    if (verdict == Verdict::JE) continue;
    ++credit.attempts;
    credit.solved = credit.solved || verdict == Verdict::AC;
    const double penalty = penalty_percent(assignment, due, attempt.submitted);
    const double share = attempt.result.share() * (100 - penalty) / 100;
    if (penalty == 100 || (verdict == Verdict::CE && counted_ran)) continue;
    if (assignment.counting == Counting::best && share < credit.share) continue;
    credit.submission = attempt.submission;
    credit.share = share;
    credit.late_percent = penalty;
    counted_ran = verdict != Verdict::CE;
  }
  return credit;
}

Timestamp due_for(const Assignment& assignment, const std::optional<Timestamp>& extension) {
  return std::max(assignment.due, extension.value_or(assignment.due));
}

double hundredths(double points) {
  // The nudge makes 1.005, which is a little less in binary, round up as it does on paper.
  return std::round(points * 100 + 1e-7) / 100;
}

std::optional<double> earned_points(const Task& task, const Work& work) {
  const auto credit = work.credits.find(task.problem);
  if (credit == work.credits.end() || credit->second.attempts == 0) return std::nullopt;
  return hundredths(credit->second.share * task.points);
}

std::optional<double> points_for(const Task& task, const Work& work) {
  const auto ruling = work.overrides.find(task.problem);
  return ruling == work.overrides.end() ? earned_points(task, work)
                                        : hundredths(ruling->second.points);
}

std::optional<double> points_for(const Assignment& assignment, const Criterion& criterion,
                                 const Work& work) {
  const auto mark = work.marks.find(criterion.id);
  if (mark == work.marks.end()) return std::nullopt;
  const double penalty =
      criterion.for_report && work.reported
          ? penalty_percent(assignment, due_for(assignment, work.extension), *work.reported)
          : 0;
  return hundredths(mark->second.points * (100 - penalty) / 100);
}

double total_points(const Assignment& assignment, const Work& work) {
  double sum = 0;
  for (const Task& task : assignment.tasks) sum += points_for(task, work).value_or(0);
  for (const Criterion& criterion : assignment.rubric) {
    sum += points_for(assignment, criterion, work).value_or(0);
  }
  return hundredths(sum);
}

}  // namespace gavel
