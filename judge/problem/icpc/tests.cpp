// data/, joined with what generators.yaml declares, in groups.

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "judge/compare/compare.hpp"
#include "judge/model/error.hpp"
#include "judge/problem/icpc/context.hpp"
#include "judge/problem/test_data.hpp"

namespace gavel::icpc {
namespace {

std::vector<std::string> setting_keys(const std::vector<std::string>& more) {
  std::vector<std::string> keys{"args",
                                "input_validator_args",
                                "output_validator_args",
                                "input_visualizer_args",
                                "output_visualizer_args",
                                "full_feedback"};
  keys.insert(keys.end(), more.begin(), more.end());
  return keys;
}

// A file on disk stands in for the generated one of the same name.
void add_file(Context& context, const std::string& path, DataTree& data) {
  const std::string file = "data/" + path;
  const std::string extension = fs::path(path).extension();
  const std::string name = path.substr(0, path.size() - extension.size());
  const auto put = [&](TestFile kind) {
    if (context.tree.map(file).text().empty()) context.warn(file, "the file is empty");
    return put_test_file(context.store, context.tree.map(file).text(), kind,
                         context.tree.label(file));
  };
  if (path.ends_with("/test_group.yaml")) {
    data.group_settings[path.substr(0, path.rfind('/'))] = context.yaml(file, true);
  } else if (path.ends_with("/testdata.yaml")) {
    context.refuse(file, "in 2025-09 this file is test_group.yaml, and has other keys");
  } else if (path.find(".files/") != std::string::npos) {
    context.refuse(file, "files for a test's working folder are not supported");
  } else if (extension == ".in") {
    DeclaredTest& test = data.tests[name].declared;
    const Blob input = put(TestFile::input);
    if (test.input && test.input != input) {
      context.refuse(file, "differs from what " + test.origin + " declares");
    }
    test.input = input;
    if (test.origin.empty()) test.origin = context.tree.label(file);
  } else if (extension == ".ans" || extension == ".yaml") {
    if (!data.tests.contains(name) && !context.tree.has("data/" + name + ".in")) {
      context.refuse(file, "there is no " + fs::path(name).filename().native() + ".in beside it");
    }
    if (extension == ".ans") data.tests[name].declared.answer = put(TestFile::answer);
    if (extension == ".yaml") data.tests[name].settings = context.yaml(file);
  } else if (!std::set<std::string>{".out", ".statement", ".download", ".interaction", ".png",
                                    ".jpg", ".jpeg", ".svg"}
                  .contains(extension)) {
    context.warn(file, "ignored: tests end in .in and .ans");
  }
}

void read_scoring(const Yaml& node, bool scored, Group& group) {
  node.allow_keys(setting_keys({"max_score", "score_aggregation", "require_pass"}));
  for (const char* key : {"max_score", "score_aggregation", "require_pass"}) {
    if (node[key] && group.name == "sample") node[key].fail("samples are not scored");
    if (node[key] && !scored) node[key].fail("scores need `type: scoring` in problem.yaml");
  }
  if (const Yaml most = node["max_score"]) {
    if (most.text() == "unbounded") most.fail("unbounded scores are not supported");
    group.max_score = most.number(0, 1e9);
  }
  if (const Yaml how = node["score_aggregation"]) {
    group.aggregation = static_cast<Aggregation>(how.choice({"pass-fail", "sum", "min"}));
  }
  for (std::string& name : node["require_pass"].texts()) group.requires_pass.push_back(name);
}

void read_groups(Context& context, DataTree& data) {
  Problem& problem = context.package.problem;
  const bool scored = problem.scoring.has_value();
  Group secret = problem.scoring.value_or(Group{"secret"});
  problem.groups = {Group{"sample"}};
  data.group_settings[""].allow_keys(setting_keys({}));
  read_scoring(data.group_settings["sample"], scored, problem.groups[0]);
  read_scoring(data.group_settings["secret"], scored, secret);

  double total = 0;
  for (const auto& [path, node] : data.group_settings) {
    if (path.find('/') == std::string::npos) continue;
    if (!path.starts_with("secret/") || std::ranges::count(path, '/') > 1) {
      node.fail("groups lie directly in data/secret, and do not nest");
    }
    Group group{.name = path, .requires_pass = secret.requires_pass};
    read_scoring(node, scored, group);
    if (scored && !node["max_score"]) node.fail("a group of a scored problem needs `max_score`");
    total += group.max_score;
    problem.groups.push_back(group);
  }
  if (problem.groups.size() == 1) {
    problem.groups.push_back(secret);
  } else if (secret.aggregation == Aggregation::sum && total > secret.max_score + 1e-6) {
    context.refuse("data/secret", fmt::format("the groups add up to {}, above its max_score of {}",
                                              total, secret.max_score));
  } else if (scored && secret.aggregation == Aggregation::sum && total < secret.max_score - 1e-6) {
    context.warn("data/secret", fmt::format("the groups add up to only {} of its max_score of {}",
                                            total, secret.max_score));
  }
  for (auto group = problem.groups.begin(); group != problem.groups.end(); ++group) {
    for (const std::string& name : group->requires_pass) {
      if (std::ranges::find(problem.groups.begin(), group, name, &Group::name) != group) continue;
      data.group_settings[group->name]["require_pass"].fail("`" + name +
                                                            "` is not an earlier group");
    }
  }
  if (scored) problem.scoring = secret;
}

// Later settings override earlier ones.
void apply_settings(const Yaml& node, const Problem& problem, DeclaredTest& declared) {
  Test& test = declared.test;
  if (node["args"]) test.arguments = node["args"].texts();
  if (node["hint"]) test.hint = node["hint"].text();
  if (node["full_feedback"] && test.group != 0) {
    test.feedback = node["full_feedback"].boolean() ? Feedback::after_failing : Feedback::never;
  }
  if (const Yaml arguments = node["input_validator_args"]; arguments.is_map()) {
    declared.validator_arguments.clear();
    for (const auto& [name, list] : arguments.entries()) {
      declared.validator_arguments[name] = list.texts();
    }
  } else if (arguments) {
    declared.validator_arguments = {{"", arguments.texts()}};
  }
  if (const Yaml arguments = node["output_validator_args"]) {
    if (!arguments.is_list()) arguments.fail("write a list, as in [float_tolerance, 1e-6]");
    test.checker_arguments = arguments.texts();
    try {
      if (!problem.checker) std::ignore = Comparison(problem.compare, test.checker_arguments);
    } catch (const Error& error) {
      arguments.fail(error.what());
    }
  }
}

// The accepted solution that is likely the fastest: one whose language needs no runtime.
std::optional<Call> default_solver(Context& context) {
  const LabelledSubmission* best = nullptr;
  const auto runtime = [&](const LabelledSubmission& submission) {
    return context.languages.get(submission.source->language).runtime;
  };
  for (const LabelledSubmission& each : context.package.submissions) {
    if (!each.source || !each.path.starts_with("accepted/")) continue;
    if (best == nullptr || runtime(each) < runtime(*best)) best = &each;
  }
  if (best == nullptr) return std::nullopt;
  context.package.programs["submissions/" + best->path] = *best->source;
  return Call{"submissions/" + best->path, {}};
}

void add_test(Context& context, DataTree& data, const std::string& name, std::size_t group) {
  const Problem& problem = context.package.problem;
  const DataTree::Entry& entry = data.tests.at(name);
  DeclaredTest declared = entry.declared;
  declared.test = {
      .name = name, .group = group, .feedback = group == 0 ? Feedback::always : Feedback::never};
  entry.settings.allow_keys(setting_keys({"hint", "description"}));
  for (const Yaml& node : {data.group_settings[""], data.group_settings[name.substr(0, 6)],
                           data.group_settings[problem.groups[group].name], entry.settings}) {
    apply_settings(node, problem, declared);
  }
  if (!declared.answer && !declared.solver && entry.default_solver) {
    declared.solver = default_solver(context);
  }
  // A generator may write the answer itself.
  if (!declared.answer && !declared.solver && declared.input) {
    throw Error(declared.origin + ": there is no answer (.ans), and no solution to write one");
  }
  context.package.tests.push_back(std::move(declared));
}

}  // namespace

void read_tests(Context& context, DataTree data) {
  for (const std::string& path : context.tree.beneath("data")) {
    if (path.starts_with("sample/") || path.starts_with("secret/")) add_file(context, path, data);
  }
  if (context.tree.has("data/test_group.yaml")) {
    data.group_settings[""] = context.yaml("data/test_group.yaml", true);
  }
  for (const std::string& name : context.tree.children("data")) {
    if (name == "sample" || name == "secret" || name == "test_group.yaml") continue;
    context.warn("data/" + name, "ignored: tests lie in data/sample and data/secret");
  }
  read_groups(context, data);

  const std::vector<Group>& groups = context.package.problem.groups;
  std::set<std::string> unplaced;
  for (const auto& test : data.tests) unplaced.insert(test.first);
  for (std::size_t group = 0; group < groups.size(); ++group) {
    const std::string prefix = groups[group].name + "/";
    auto name = unplaced.lower_bound(prefix);
    if (group > 0 && (name == unplaced.end() || !name->starts_with(prefix))) {
      context.refuse("data/" + groups[group].name, "there are no tests");
    }
    for (; name != unplaced.end() && name->starts_with(prefix); name = unplaced.erase(name)) {
      add_test(context, data, *name, group);
    }
  }
  if (!unplaced.empty()) {
    context.refuse("data/" + *unplaced.begin(),
                   "lies in no group; with groups, each folder needs a test_group.yaml");
  }
}

}  // namespace gavel::icpc
