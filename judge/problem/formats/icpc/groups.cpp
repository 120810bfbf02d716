// Groups and scores, from test_group.yaml or the legacy testdata.yaml.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/model/text.hpp"
#include "judge/problem/formats/icpc/parts.hpp"

namespace gavel::icpc {
namespace {

constexpr double kLargestScore = 1e15;

void read_grader_flags(const Yaml& node, Group& group) {
  const std::map<std::string, Aggregation> aggregations{{"sum", Aggregation::sum},
                                                        {"min", Aggregation::min},
                                                        {"max", Aggregation::max},
                                                        {"avg", Aggregation::average}};
  const std::map<std::string, Acceptance> acceptances{{"first_error", Acceptance::first_error},
                                                      {"worst_error", Acceptance::worst_error},
                                                      {"no_errors", Acceptance::worst_error},
                                                      {"always_accept", Acceptance::always}};
  for (const std::string& flag : group.grader_arguments) {
    if (aggregations.contains(flag)) {
      group.aggregation = aggregations.at(flag);
    } else if (acceptances.contains(flag)) {
      group.acceptance = acceptances.at(flag);
    } else if (flag == "accept_if_any_accepted") {
      group.accept_if_any = true;
    } else if (flag != "ignore_sample") {
      node.fail("unknown grader flag `" + flag + "`");
    }
  }
}

void read_legacy(const Problem& problem, const DataTree& data, Group& group) {
  const auto setting = [&](const char* key) { return data.inherited(group.name, key); };
  group.stops_at_failure =
      !setting("on_reject") || setting("on_reject").choice({"break", "continue"}) == 0;
  group.acceptance = Acceptance::worst_error;
  const Yaml flags = setting("grader_flags");
  if (flags) group.grader_arguments = split(flags.text());
  if (setting("grading") && setting("grading").choice({"default", "custom"}) == 1) {
    if (!problem.grader)
      setting("grading").fail("this needs `type: scoring` and a program in graders/");
    group.aggregation = Aggregation::grader;
  } else {
    read_grader_flags(flags, group);
  }
  if (!problem.scored && (group.accept_if_any || group.acceptance == Acceptance::always)) {
    flags.fail("accepting a group that has a failed test needs `type: scoring`");
  }
  if (group.name == "sample") {
    group.counts = std::ranges::count(problem.groups[0].grader_arguments, "ignore_sample") == 0;
  }
  if (setting("reject_score"))
    group.reject_score = setting("reject_score").number(-kLargestScore, kLargestScore);
  if (const Yaml range = setting("range")) {
    const std::vector<std::string> ends = split(range.text());
    if (ends.size() != 2) range.fail("`range` is two numbers, as in 0 100");
    if (const double most = std::strtod(ends[1].c_str(), nullptr); std::isfinite(most))
      group.max_score = most;
  }
}

void read_current(const Problem& problem, const Yaml& node, Group& group) {
  // The draft kept these three under `scoring`.
  const auto setting = [&](const char* key, const char* in_draft) {
    const Yaml value = node.has("scoring") ? node["scoring"][in_draft] : node[key];
    if (value && group.name == "sample") value.fail("samples are not scored");
    if (value && !problem.scored) value.fail("scores need `type: scoring` in problem.yaml");
    return value;
  };
  if (group.name == "secret") group.max_score = 100;
  if (group.name.starts_with("secret/")) group.aggregation = Aggregation::pass_fail;
  if (group.name == "sample")
    group = {.name = "sample", .aggregation = Aggregation::pass_fail, .counts = false};
  if (const Yaml most = setting("max_score", "score")) {
    group.max_score =
        most.text() == "unbounded" ? std::nullopt : std::optional(most.number(0, kLargestScore));
  }
  if (const Yaml how = setting("score_aggregation", "aggregation")) {
    group.aggregation = static_cast<Aggregation>(how.choice({"pass-fail", "sum", "min"}));
  }
  const Yaml required = setting("require_pass", "require_pass");
  group.requires_pass = required.texts();
  for (const std::string& name : group.requires_pass) {
    if (name != "sample" && (std::ranges::count(problem.groups, name, &Group::name) == 0 ||
                             group.name.starts_with(name + "/"))) {
      required.fail("`" + name + "` is not an earlier group");
    }
  }
  if (problem.scored && group.name.starts_with("secret/") && !group.max_score &&
      (group.aggregation == Aggregation::pass_fail || problem.groups[group.parent].max_score)) {
    node.fail("a group of a scored problem needs `max_score`");
  }
}

// A test's points in 2025-09, and whether the groups add up.
void share_points(Context& context) {
  Problem& problem = context.package.problem;
  std::vector<double> tests(problem.groups.size());
  std::vector<std::optional<double>> parts(problem.groups.size());
  for (const DeclaredTest& each : context.package.tests) ++tests[each.test.group];
  for (const Group& group : problem.groups) {
    if (group.name == "secret") problem.groups[0].max_score = group.max_score;
    if (group.parent > 0)
      parts[group.parent] = parts[group.parent].value_or(0) + group.max_score.value_or(0);
  }
  for (DeclaredTest& each : context.package.tests) {
    const Group& group = problem.groups[each.test.group];
    if (parts[each.test.group]) {
      context.refuse("data/" + each.test.name,
                     "lies in no group; with groups, each folder needs a test_group.yaml");
    }
    each.test.points = group.aggregation == Aggregation::pass_fail ? 0 : group.max_score;
    if (group.aggregation == Aggregation::sum && group.max_score)
      *each.test.points /= tests[each.test.group];
  }
  for (std::size_t index = 1; index < parts.size(); ++index) {
    const Group& group = problem.groups[index];
    if (!parts[index] || !group.max_score || group.aggregation != Aggregation::sum) continue;
    const std::string message = fmt::format("the groups add up to {}, and its max_score is {}",
                                            *parts[index], *group.max_score);
    if (*parts[index] > *group.max_score + 1e-6) context.refuse("data/" + group.name, message);
    if (*parts[index] < *group.max_score - 1e-6) context.warn("data/" + group.name, message);
  }
}

}  // namespace

void read_groups(Context& context, bool legacy, const DataTree& data) {
  Problem& problem = context.package.problem;
  if (legacy) read_legacy(problem, data, problem.groups[0]);
  std::map<std::string, std::size_t> known;
  for (DeclaredTest& declared : context.package.tests) {
    const std::string& name = declared.test.name;
    for (std::size_t end = name.find('/'); end != std::string::npos;
         end = name.find('/', end + 1)) {
      const std::string folder = name.substr(0, end);
      const auto settings = data.group_settings.find(folder);
      const bool has_settings = settings != data.group_settings.end();
      if (!legacy && declared.test.group != 0 && (!has_settings || name.starts_with("sample/")))
        continue;
      if (!known.contains(folder)) {
        Group group{folder, declared.test.group};
        legacy ? read_legacy(problem, data, group)
               : read_current(problem, has_settings ? settings->second : Yaml(), group);
        known[folder] = context.add_group(group);
      }
      declared.test.group = known[folder];
    }
    if (legacy) {
      const Yaml score = data.inherited(name, "accept_score");
      declared.test.points = score ? score.number(-kLargestScore, kLargestScore) : 1;
    }
  }
  if (!legacy && problem.scored) share_points(context);
}

}  // namespace gavel::icpc
