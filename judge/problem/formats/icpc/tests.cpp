// data/, joined with what generators.yaml declares.

#include <algorithm>
#include <set>

#include "judge/compare/compare.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/formats/icpc/parts.hpp"

namespace gavel::icpc {
namespace {

// A file on disk stands in for the generated one of the same name.
void add_file(Context& context, const std::string& path, DataTree& data) {
  const std::string file = "data/" + path;
  const std::string extension = fs::path(path).extension();
  const std::string name = path.substr(0, path.size() - extension.size());
  const auto exists = [&](const std::string& test) {
    return data.tests.contains(test) || context.tree.has("data/" + test + ".in");
  };
  if (const std::size_t mark = path.find(".files/");
      mark != std::string::npos && exists(path.substr(0, mark))) {
    data.tests[path.substr(0, mark)].declared.test.files[path.substr(mark + 7)] = context.put(file);
  } else if (extension == ".in") {
    DeclaredTest& test = data.tests[name].declared;
    const Blob input = context.put_test(file, TestFile::input);
    if (test.input && test.input != input)
      context.refuse(file, "differs from what " + test.origin + " declares");
    test.input = input;
    if (test.origin.empty()) test.origin = context.tree.label(file);
  } else if (extension == ".ans") {
    if (!exists(name))
      context.refuse(file, "there is no " + fs::path(name).filename().native() + ".in beside it");
    data.tests[name].declared.answer = context.put_test(file, TestFile::answer);
  } else if (extension == ".out" && exists(name) && !context.tree.has("data/" + name + ".ans") &&
             !data.tests[name].declared.solver) {
    context.refuse(file, "in this format an answer ends in .ans");
  } else if (extension == ".yaml" && exists(name)) {
    data.tests[name].settings = context.yaml(file);
  } else if (extension == ".hint" && exists(name)) {
    data.tests[name].declared.test.hint = trimmed(context.tree.read(file, KiB(64)));
  } else if (extension == ".interaction" && path.starts_with("sample/")) {
    context.package.problem.documents["statement/" + fs::path(path).filename().native()] =
        context.put(file);
  } else if (std::ranges::count(split(".out .desc .interaction .png .jpg .jpeg .svg"), extension) >
             0) {
    context.tree.pass_over(file);
  }
}

// A list, or as in the legacy format a string of words.
std::vector<std::string> arguments_in(const Yaml& node) {
  if (node.has("flags")) return arguments_in(node["flags"]);
  return node.is_text() ? split(node.text()) : node.texts();
}

void read_validator_arguments(const Yaml& node, DeclaredTest& declared) {
  if (node.has("name") && node.has("flags")) {
    declared.validator_arguments[node["name"].text()] = arguments_in(node);
  } else if (node.is_map()) {
    for (const auto& [name, list] : node.entries())
      declared.validator_arguments[name] = arguments_in(list);
  } else {
    declared.validator_arguments[""] = arguments_in(node);
  }
}

void add_test(Context& context, const Metadata& metadata, const DataTree& data,
              const std::string& name) {
  const Problem& problem = context.package.problem;
  const DataTree::Entry& entry = data.tests.at(name);
  entry.settings.allow_keys({"args", "input_validator_args", "output_validator_args",
                             "input_visualizer_args", "output_visualizer_args", "visualizer_args",
                             "full_feedback", "hint", "description"});
  const auto setting = [&](const std::string& key) {
    if (entry.settings.has(key)) return entry.settings[key];
    const Yaml own = data.inherited(name, key);
    return own ? own : data.inherited(name, replaced(key, "_args", "_flags"));
  };
  DeclaredTest& declared = context.package.tests.emplace_back(entry.declared);
  Test& test = declared.test;
  test.name = name;
  test.arguments = setting("args").texts();
  if (entry.settings["hint"]) test.hint = entry.settings["hint"].text();
  const Yaml full = setting("full_feedback");
  test.feedback = name.starts_with("sample/") ? Feedback::always
                  : full && full.boolean()    ? Feedback::after_failing
                                              : Feedback::never;
  read_validator_arguments(setting("input_validator_args"), declared);

  const Yaml arguments = setting("output_validator_args");
  test.checker_arguments = metadata.checker_flags;
  for (std::string& word : arguments_in(arguments))
    test.checker_arguments.push_back(std::move(word));
  try {
    if (!problem.checker && !problem.interactor)
      std::ignore = Comparison(problem.compare, test.checker_arguments);
  } catch (const Error& error) {
    if (!arguments) context.refuse("problem.yaml", error.what());
    arguments.fail(error.what());
  }
  if (problem.interactor || problem.passes > 1) declared.solver.reset();
}

}  // namespace

bool DataTree::has_legacy_grading() const {
  return std::ranges::any_of(group_settings, [](const auto& group) {
    return std::ranges::any_of(
        split("on_reject grading grader_flags accept_score reject_score range"),
        [&](const std::string& key) { return group.second.has(key); });
  });
}

Yaml DataTree::inherited(std::string folder, const std::string& key) const {
  for (;; folder = fs::path(folder).parent_path()) {
    const auto found = group_settings.find(folder);
    if (found != group_settings.end() && found->second.has(key)) return found->second[key];
    if (folder.empty()) return {};
  }
}

void read_data_folder(Context& context, DataTree& data) {
  for (const std::string& path : context.tree.beneath("data")) {
    const fs::path file(path);
    const bool judged = path.starts_with("sample/") || path.starts_with("secret/");
    if (file.filename() == "test_group.yaml" || file.filename() == "testdata.yaml") {
      if (judged || !file.has_parent_path())
        data.group_settings[file.parent_path()] = context.yaml("data/" + path, true);
    } else if (judged) {
      add_file(context, path, data);
    }
  }
  for (const auto& group : data.group_settings) {
    group.second.allow_keys(split(
        "args input_validator_args output_validator_args input_visualizer_args "
        "output_visualizer_args "
        "full_feedback max_score score_aggregation require_pass scoring input_validator_flags "
        "output_validator_flags on_reject grading grader_flags accept_score reject_score range"));
  }
}

void add_tests(Context& context, const Metadata& metadata, const DataTree& data) {
  // A folder's tests stay together, at the place of the folder's name.
  std::map<std::string, std::string> ordered;
  for (const auto& test : data.tests) ordered[replaced(test.first, "/", "\1")] = test.first;
  for (const auto& test : ordered) add_test(context, metadata, data, test.second);
}

}  // namespace gavel::icpc
