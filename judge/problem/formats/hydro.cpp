// A Hydro problem, or just its testdata folder with config.yaml.

#include <algorithm>
#include <charconv>
#include <cstring>

#include "judge/model/text.hpp"
#include "judge/problem/formats/pairs.hpp"
#include "judge/problem/formats/readers.hpp"

namespace gavel {
namespace {

// A number with one of these suffixes, times the suffix's factor.
double with_unit(const Yaml& node, const std::map<std::string, double>& units,
                 const char* example) {
  const std::string text = lowered(node.text());
  double value = 0;
  const std::string unit(
      trimmed(std::from_chars(text.data(), text.data() + text.size(), value).ptr));
  const bool sensible = units.contains(unit) && value > 0 && value * units.at(unit) < 4e6;
  if (!sensible) {
    node.fail("`" + node.text() + "` is not a limit such as " + example);
  }
  return value * units.at(unit);
}

void read_limits(const Yaml& node, Duration& time, Bytes& memory) {
  if (node["time"]) {
    time = from_seconds(with_unit(node["time"], {{"", 1}, {"ms", 1}, {"s", 1e3}}, "1s or 500ms") /
                        1e3);
  }
  if (node["memory"]) {
    const double mib = with_unit(node["memory"],
                                 {{"", 1},
                                  {"m", 1},
                                  {"mb", 1},
                                  {"mib", 1},
                                  {"k", 1.0 / 1024},
                                  {"kb", 1.0 / 1024},
                                  {"g", 1024},
                                  {"gb", 1024}},
                                 "256m");
    memory = KiB(static_cast<std::int64_t>(mib * 1024));
  }
}

// Those without a score share what is left in whole points, the later ones taking the remainder.
std::vector<double> share_out(double total, const std::vector<Yaml>& parts) {
  std::vector<double> scores;
  for (const Yaml& part : parts) {
    scores.push_back(part["score"] ? part["score"].number(0, 1e9) : 0);
    total -= scores.back();
  }
  auto left = static_cast<long>(std::max(total, 0.0));
  long waiting = std::ranges::count(scores, 0.0);
  // Whole points would leave some worth nothing.
  if (left > 0 && left < waiting) {
    std::ranges::replace(scores, 0.0, total / static_cast<double>(waiting));
    return scores;
  }
  for (double& score : scores) {
    if (score != 0) continue;
    const long share = left / waiting--;
    score = static_cast<double>(share);
    left -= share;
  }
  return scores;
}

struct Subtask {
  Yaml settings;
  Aggregation type = Aggregation::min;
  std::vector<FilePair> pairs;
  std::vector<Yaml> cases;  // the settings of each pair
};

using Subtasks = std::map<std::int64_t, Subtask>;

// In a2-3.in, 2 is the subtask.
std::optional<std::int64_t> subtask_in(const std::string& name) {
  const std::size_t mark = name.find_last_not_of("0123456789");
  if (mark == std::string::npos || mark == 0 || mark + 1 == name.size() ||
      (name[mark] != '-' && name[mark] != '_')) {
    return std::nullopt;
  }
  const std::size_t start = name.find_last_not_of("0123456789", mark - 1) + 1;
  return start < mark ? std::optional(number_after(name.substr(start), "")) : std::nullopt;
}

void add_cases(const Yaml& list, Subtask& subtask) {
  for (const Yaml& each : list.items()) {
    each.allow_keys({"input", "output", "time", "memory", "score", "id"});
    const std::string input = each["input"].text();
    const bool answered = each["output"] && each["output"].text() != "/dev/null";
    subtask.pairs.push_back({fs::path(input).stem(), input,
                             answered ? std::optional(each["output"].text()) : std::nullopt});
    subtask.cases.push_back(each);
  }
}

Subtasks read_subtasks(const Yaml& settings, const std::vector<std::string>& files) {
  Subtasks subtasks;
  bool listed = false;
  for (const Yaml& node : settings["subtasks"].items()) {
    node.allow_keys({"id", "score", "type", "if", "time", "memory", "cases"});
    Subtask& subtask =
        subtasks[node["id"] ? node["id"].integer(0, 1'000'000) : std::ssize(subtasks) + 1];
    if (subtask.settings) node.fail("two subtasks have this id; give each its own");
    subtask.settings = node;
    if (node["type"]) {
      subtask.type = std::array{Aggregation::sum, Aggregation::min,
                                Aggregation::max}[node["type"].choice({"sum", "min", "max"})];
    }
    add_cases(node["cases"], subtask);
    listed = listed || !subtask.cases.empty();
  }
  if (settings["cases"]) {
    subtasks[1].type = Aggregation::sum;
    add_cases(settings["cases"], subtasks[1]);
  } else if (!listed) {
    for (const FilePair& pair : pair_files(files)) {
      const auto id = subtask_in(pair.name);
      Subtask& subtask =
          subtasks
              .try_emplace(id.value_or(1), Subtask{{}, id ? Aggregation::min : Aggregation::sum})
              .first->second;
      subtask.pairs.push_back(pair);
      subtask.cases.emplace_back();
    }
  }
  return subtasks;
}

void read_tests(Context& context, const Yaml& settings, const std::string& folder) {
  const Subtasks subtasks =
      read_subtasks(settings, context.tree.beneath(folder.substr(0, folder.find('/'))));
  std::vector<Yaml> nodes;
  for (const auto& subtask : subtasks) nodes.push_back(subtask.second.settings);
  const std::vector<double> scores = share_out(100, nodes);
  const std::size_t secret = context.add_group({.name = "secret"});
  auto score = scores.begin();
  for (const auto& [id, subtask] : subtasks) {
    Group group{"secret/" + std::to_string(id), secret, subtask.type, *score++};
    for (const std::string& other : subtask.settings["if"].texts()) {
      if (const std::int64_t earlier = number_after(other, "");
          earlier >= id || !subtasks.contains(earlier)) {
        subtask.settings["if"].fail(other + " is not an earlier subtask");
      }
      group.requires_pass.push_back("secret/" + std::to_string(number_after(other, "")));
    }
    if (subtask.pairs.empty()) subtask.settings.fail("this subtask has no cases");
    const bool whole = subtasks.size() == 1 && subtask.type == Aggregation::sum;
    const std::size_t index = whole ? secret : context.add_group(group);
    const std::vector<double> shares = share_out(*group.max_score, subtask.cases);
    for (std::size_t at = 0; at < subtask.pairs.size(); ++at) {
      DeclaredTest& declared = add_pair(context, index, folder, subtask.pairs[at]);
      if (!declared.answer && subtask.cases[at] && context.package.problem.checker)
        declared.answer = context.store.put("");
      const bool own = subtask.type == Aggregation::sum || subtask.cases[at]["score"];
      declared.test.points = own ? shares[at] : *group.max_score;
      for (const Yaml& node : {subtask.settings, subtask.cases[at]}) {
        read_limits(node, declared.test.time, declared.test.memory);
      }
    }
  }
}

void read_jury(Context& context, const Yaml& settings, const std::string& folder) {
  Problem& problem = context.package.problem;
  const auto program = [&](const Yaml& node) {
    return context.program(folder + (node.is_map() ? node["file"] : node).text());
  };
  const std::size_t type =
      settings["type"] ? settings["type"].choice({"default", "interactive"}) : 0;
  if (type == 1) {
    problem.interactor = {program(settings["interactor"]), Convention::testlib_fraction};
    return;
  }
  using enum Convention;
  const std::size_t kind =
      !settings["checker_type"]
          ? 0
          : settings["checker_type"].choice(
                {"default", "strict", "testlib", "hustoj", "qduoj", "syzoj", "lemon", "kattis"});
  problem.compare = kind == 1 ? CompareMode::exact : CompareMode::lines;
  if (kind >= 2) {
    problem.checker = {program(settings["checker"]),
                       std::array{testlib_fraction, hustoj, qduoj, syzoj, lemon, kattis}[kind - 2]};
  }
}

void read_description(Context& context) {
  Problem& problem = context.package.problem;
  const Yaml metadata = context.yaml("problem.yaml");
  if (const Yaml title = metadata["title"])
    problem.titles[natural_language(title.text())] = title.text();
  problem.keywords = metadata["tag"].texts();
  for (const std::string& name : context.tree.children()) {
    if (!name.starts_with("problem") || !name.ends_with(".md")) continue;
    const std::string language = name.starts_with("problem_")
                                     ? replaced(name.substr(8, name.size() - 11), "_", "-")
                                     : natural_language(context.tree.read(name, MiB(16)));
    problem.documents["statement/problem." + language + ".md"] = context.put(name);
  }
  for (const std::string& name : context.tree.beneath("additional_file")) {
    problem.documents["attachments/" + name] = context.put("additional_file/" + name);
  }
}

}  // namespace

void read_hydro(Context& context) {
  const std::string folder = context.tree.has("config.yaml") ? "" : "testdata/";
  if (context.tree.has(folder + "config.ini"))
    context.refuse(folder + "config.ini", "write a config.yaml instead");
  const Yaml settings = context.yaml(folder + "config.yaml");
  if (const Yaml type = settings["type"];
      type && type.text() != "default" && type.text() != "interactive") {
    type.fail(type.text() + " problems are not supported");
  }
  for (const char* key :
       {"multi_pass", "judge_extra_files", "memory_limit_rate", "manager", "score"}) {
    if (settings[key] && settings[key].dump() != "[]")
      settings[key].fail(key + std::string(" is not supported"));
  }
  settings.allow_keys({"type", "time", "memory", "filename", "checker", "checker_type",
                       "interactor", "validator", "subtasks", "cases", "langs", "detail",
                       "user_extra_files", "judge_extra_files", "time_limit_rate", "subType"});
  Problem& problem = context.package.problem;
  context.package.format = "Hydro";
  problem.scored = true;
  problem.limits.run = {std::chrono::seconds(1), MiB(256), MiB(32)};
  read_limits(settings, problem.limits.run.time, problem.limits.run.memory);
  if (const Yaml name = settings["filename"]; name && !name.text().empty()) {
    problem.input_file = name.text() + ".in";
    problem.output_file = name.text() + ".out";
  }
  const Languages& languages = context.config.languages;
  for (const std::string& name : settings["langs"].texts()) {
    for (std::string& id : languages.ids_for(language_id(languages, name)))
      problem.languages.push_back(id);
  }
  if (problem.languages.empty() && !settings["langs"].texts().empty()) {
    settings["langs"].fail("Gavel knows none of these languages");
  }
  for (const auto& [name, rate] : settings["time_limit_rate"].entries()) {
    problem.limits.time_factors[language_id(languages, name)] = rate.number(0.1, 100);
  }
  for (const std::string& name : settings["user_extra_files"].texts()) {
    problem.supplements[""].files[name] = context.put(folder + name);
  }
  if (const Yaml validator = settings["validator"]; validator.is_text())
    context.add_validator(folder + validator.text(), 0);
  read_description(context);
  read_jury(context, settings, folder);
  read_tests(context, settings, folder);
  context.supply_answers();
}

}  // namespace gavel
