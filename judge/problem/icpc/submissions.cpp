// submissions/, and what submissions.yaml expects of each.

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/problem/icpc/context.hpp"
#include "judge/problem/pattern.hpp"

namespace gavel::icpc {
namespace {

std::optional<Expectation> default_expectation(const std::string& label) {
  const std::map<std::string, Expectation> defaults{
      {"accepted", {.permitted = {"AC"}}},
      {"rejected", {.required = {"RTE", "TLE", "WA"}}},
      {"wrong_answer", {.permitted = {"AC", "WA"}, .required = {"WA"}}},
      {"time_limit_exceeded", {.permitted = {"AC", "TLE"}, .required = {"TLE"}}},
      {"run_time_error", {.permitted = {"AC", "RTE"}, .required = {"RTE"}}},
      {"brute_force", {.permitted = {"AC", "RTE", "TLE"}, .required = {"RTE", "TLE"}}}};
  const auto found = defaults.find(label);
  return found == defaults.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> read_verdicts(const Yaml& node) {
  for (const Yaml& item : node.items()) item.choice({"AC", "WA", "TLE", "RTE"});
  return node.texts();
}

// Keys that `node` lacks keep their value in `rule`.
Expectation read_expectation(const Yaml& node, Expectation rule) {
  if (node["permitted"]) rule.permitted = read_verdicts(node["permitted"]);
  if (node["required"]) rule.required = read_verdicts(node["required"]);
  if (node["message"]) rule.message = node["message"].text();
  if (const Yaml score = node["score"]) {
    const std::vector<Yaml> ends = score.is_list() ? score.items() : std::vector{score, score};
    if (ends.size() != 2) score.fail("`score` is a number or a list of two");
    rule.score = {ends[0].number(0, 1e15), ends[1].number(0, 1e15)};
  }
  const std::string use = node["use_for_time_limit"] ? node["use_for_time_limit"].text() : "true";
  const bool never_slow = !rule.permitted.empty() && std::ranges::count(rule.permitted, "TLE") == 0;
  rule.bounds_time_limit = use == "lower" || (use == "true" && never_slow);
  return rule;
}

void read_rule(const Yaml& node, Expectation start, std::vector<Expectation>& expectations) {
  const std::vector<std::string> keys{"permitted", "required", "score", "message",
                                      "use_for_time_limit"};
  std::vector<std::string> known = keys;
  known.insert(known.end(), {"language", "entrypoint", "authors", "model_solution"});
  for (const auto& [key, value] : node.entries()) {
    if (std::ranges::count(known, key) > 0 || !value.is_map()) continue;
    known.push_back(key);
    value.allow_keys(keys);
    expectations.push_back(read_expectation(value, {.tests = key}));
  }
  node.allow_keys(known);
  expectations.push_back(read_expectation(node, std::move(start)));
}

LabelledSubmission read_submission(Context& context, const Yaml& rules, const std::string& label,
                                   const std::string& name) {
  LabelledSubmission submission{.path = label + "/" + name};
  const auto standard = default_expectation(label);
  if (standard || rules.has(label)) {
    read_rule(rules[label], standard.value_or(Expectation()), submission.expectations);
  }
  std::string language;
  std::string entry;
  for (const auto& [pattern, rule] : rules.entries()) {
    if (!matches(pattern, submission.path)) continue;
    if (pattern != label) read_rule(rule, {}, submission.expectations);
    if (rule["language"]) language = rule["language"].text();
    if (rule["entrypoint"]) entry = rule["entrypoint"].text();
  }

  const std::vector<std::string> ids = context.languages.ids_for(language);
  if (submission.expectations.empty()) {
    submission.skipped = "`" + label + "` is not a label, and submissions.yaml does not define it";
  } else if (!language.empty() && ids.empty()) {
    submission.skipped = "Gavel does not know the language " + language;
  } else {
    try {
      submission.source =
          context.program("submissions/" + submission.path, language.empty() ? "" : ids[0], entry);
    } catch (const Error& error) {
      submission.skipped = error.what();
    }
  }
  return submission;
}

}  // namespace

void read_submissions(Context& context) {
  const Yaml rules = context.yaml("submissions/submissions.yaml");
  std::vector<LabelledSubmission>& submissions = context.package.submissions;
  for (const std::string& label : context.tree.children("submissions")) {
    for (const std::string& name : context.tree.children("submissions/" + label)) {
      submissions.push_back(read_submission(context, rules, label, name));
    }
  }
  for (const auto& rule : rules.entries()) {
    if (std::ranges::none_of(submissions,
                             [&](const auto& each) { return matches(rule.first, each.path); })) {
      context.package.warnings.push_back(rule.second.where() + ": no submission matches `" +
                                         rule.first + "`");
    }
  }
  if (std::ranges::none_of(submissions, [](const auto& each) {
        return each.source && each.path.starts_with("accepted/");
      })) {
    context.warn("submissions/accepted", "there is no solution to confirm the answers and limits");
  }
}

}  // namespace gavel::icpc
