// submissions/, and what submissions.yaml expects of each.

#include <algorithm>

#include "judge/model/text.hpp"
#include "judge/problem/formats/icpc/parts.hpp"
#include "judge/problem/pattern.hpp"

namespace gavel::icpc {
namespace {

std::optional<Expectation> legacy_expectation(const std::string& label, bool graded) {
  const std::map<std::string, std::string> codes{
      {"accepted", "AC"},      {"partially_accepted", "AC"},
      {"wrong_answer", "WA"},  {"time_limit_exceeded", "TLE"},
      {"time_limit", "TLE"},   {"run_time_error", "RTE"},
      {"runtime_error", "RTE"}};
  if (!codes.contains(label)) return label_expectation(label);
  const std::string& code = codes.at(label);
  const bool partial = label == "partially_accepted";
  if (graded)
    return Expectation{
        .bounds_time_limit = label == "accepted", .graded = code, .partial = partial};
  if (partial) return Expectation{.partial = true};
  if (code == "TLE") return Expectation{.permitted = {"AC", "WA", "TLE"}, .required = {code}};
  if (code == "RTE") return Expectation{.required = {code}};
  return label_expectation(label);
}

// DOMjudge's comment in a source, which lists the verdicts that it may get.
std::optional<Expectation> expected_results(std::string_view source) {
  const std::string_view mark = "@EXPECTED_RESULTS@:";
  const std::size_t start = source.rfind(mark);
  if (start == std::string_view::npos) return std::nullopt;
  const std::map<std::string, std::string> codes{{"correct", "AC"},
                                                 {"accepted", "AC"},
                                                 {"wrong-answer", "WA"},
                                                 {"wrong_answer", "WA"},
                                                 {"no-output", "WA"},
                                                 {"timelimit", "TLE"},
                                                 {"time_limit_exceeded", "TLE"},
                                                 {"run-error", "RTE"},
                                                 {"run_time_error", "RTE"},
                                                 {"output-limit", "RTE"},
                                                 {"memory-limit", "RTE"}};
  Expectation rule;
  source.remove_prefix(start + mark.size());
  for (const std::string& word : split(lowered(source.substr(0, source.find('\n'))), " ,\r")) {
    if (codes.contains(word)) rule.required.push_back(codes.at(word));
  }
  if (rule.required.empty()) return std::nullopt;
  rule.permitted = rule.required;
  rule.permitted.emplace_back("AC");
  return rule;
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
  rule.bounds_time_limit = use == "lower" || (use == "true" && !rule.permits("TLE"));
  if (use == "upper" && rule.required.empty()) rule.required = {"TLE"};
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

void read_submission(Context& context, const Yaml& rules, const std::string& label,
                     const std::string& path, const std::optional<Expectation>& legacy) {
  const std::string file = "submissions/" + path;
  std::vector<Expectation> expectations;
  const auto standard = label_expectation(label);
  if (legacy && !rules.has(label)) {
    expectations.push_back(*legacy);
  } else if (standard || rules.has(label)) {
    read_rule(rules[label], standard.value_or(Expectation()), expectations);
  }
  std::string language;
  std::string entry;
  for (const auto& [pattern, rule] : rules.entries()) {
    if (!matches(pattern, path)) continue;
    if (pattern != label) read_rule(rule, {}, expectations);
    if (rule["language"]) language = rule["language"].text();
    if (rule["entrypoint"]) entry = rule["entrypoint"].text();
  }
  if (expectations.empty() && context.tree.has(file)) {
    if (const auto rule = expected_results(Mapping(context.tree.open(file)).text()))
      expectations = {*rule};
  }
  context.add_submission(path, expectations,
                         [&] { return context.program(file, language, entry); });
}

}  // namespace

void read_submissions(Context& context, bool legacy_labels, bool legacy_grading) {
  const Yaml rules = context.yaml("submissions/submissions.yaml");
  const bool graded = legacy_grading && context.package.problem.scored;
  for (const std::string& label : context.tree.children("submissions")) {
    const bool old = legacy_labels || graded || !label_expectation(label);
    for (const std::string& name : context.tree.children("submissions/" + label)) {
      read_submission(context, rules, label, label + "/" + name,
                      old ? legacy_expectation(label, graded) : std::nullopt);
    }
  }
  const std::vector<LabelledSubmission>& submissions = context.package.submissions;
  for (const auto& rule : rules.entries()) {
    if (std::ranges::none_of(submissions,
                             [&](const auto& each) { return matches(rule.first, each.path); })) {
      context.package.warnings.push_back(rule.second.where() + ": no submission matches `" +
                                         rule.first + "`");
    }
  }
}

}  // namespace gavel::icpc
