// The format has one level of groups, whose tests are all worth the same.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/model/scoring.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/export/draft.hpp"

namespace gavel {
namespace {

namespace json = boost::json;

struct Folder {
  std::string name;
  std::vector<std::size_t> tests;
  Aggregation aggregation = Aggregation::pass_fail;
  std::optional<double> max_score;
  std::vector<std::string> requires_pass;
};

// Keeps names that are allowed and in text order; otherwise numbers them all.
bool put_in_order(std::vector<std::string>& names) {
  const auto sort_key = [](const std::string& name) { return replaced(name, "/", "\1"); };
  const bool fine =
      std::ranges::adjacent_find(names, std::greater_equal<>(), sort_key) == names.end() &&
      std::ranges::all_of(names, [](const std::string& name) {
        return plain_name(replaced(name, "/", "_")) == replaced(name, "/", "_");
      });
  for (std::size_t index = 0; index < names.size() && !fine; ++index) {
    names[index] = fmt::format("{:0{}}-{}", index + 1, std::to_string(names.size()).size(),
                               plain_name(names[index]));
  }
  return fine;
}

std::string relative_name(const std::string& name, const std::string& folder) {
  return name.substr(name.starts_with(folder + "/") ? folder.size() + 1 : name.find('/') + 1);
}

class TestWriter {
 public:
  explicit TestWriter(Draft& draft) : draft_(draft), problem_(draft.problem) {}

  void write() {
    Folder samples{"sample"};
    std::vector<Folder> groups;
    for (std::size_t index = 0; index < problem_.tests.size(); ++index) {
      const Test& test = problem_.tests[index];
      const bool sample = test.name.starts_with("sample/");
      if (sample || test.feedback == Feedback::always) samples.tests.push_back(index);
      if (sample && problem_.scored) check_sample(test);
      if (sample || (!problem_.scored && test.feedback == Feedback::always)) continue;
      const std::string& name = problem_.scored ? problem_.groups[test.group].name : "secret";
      if (groups.empty() || groups.back().name != name) groups.push_back({name});
      groups.back().tests.push_back(index);
    }
    if (groups.empty()) groups.push_back({"secret", samples.tests});
    write_folder("sample", samples, {});
    if (!problem_.scored) {
      write_folder("secret", groups[0], {});
      return;
    }
    std::vector<Folder> scored;
    for (const Folder& group : groups) score(group, scored);
    write_groups(scored);
  }

 private:
  void check_sample(const Test& test) {
    if (problem_.groups[test.group].counts && test.points != 0) draft_.refuse("points for samples");
    samples_required_ = problem_.groups[0].stops_at_failure;
  }

  // The groups above one must only add up, except that secret may combine its own in any way.
  void check_ancestors(const Group& group, Folder& folder) {
    for (std::size_t at = group.parent;; at = problem_.groups[at].parent) {
      const Group& above = problem_.groups[at];
      folder.requires_pass.insert(folder.requires_pass.end(), above.requires_pass.begin(),
                                  above.requires_pass.end());
      if (above.name == "secret" && at == group.parent && above.aggregation <= Aggregation::min) {
        combined_ = above.aggregation;
      } else if (above.aggregation != Aggregation::sum) {
        draft_.refuse("how the groups in `" + above.name + "` combine");
      }
      if (at == 0) return;
      if (above.stops_at_failure)
        draft_.refuse("that `" + above.name + "` stops at a failed group");
    }
  }

  void score(Folder folder, std::vector<Folder>& scored) {
    const Test& first = problem_.tests[folder.tests[0]];
    const Group& group = problem_.groups[first.group];
    folder.aggregation = group.aggregation;
    folder.requires_pass = group.requires_pass;
    check_ancestors(group, folder);
    const bool even = std::ranges::all_of(folder.tests, [&](std::size_t index) {
      return problem_.tests[index].points == first.points;
    });
    const bool adds =
        group.aggregation == Aggregation::sum || group.aggregation == Aggregation::average;
    if (group.aggregation == Aggregation::grader) draft_.refuse("a custom grader");
    if (problem_.open_scores)
      draft_.refuse("a legacy checker's scores, which have no bound for each test");
    if (group.aggregation == Aggregation::max || group.reject_score != 0 ||
        (!even && group.aggregation != Aggregation::sum) ||
        (adds && group.stops_at_failure && folder.tests.size() > 1 && first.points != 0)) {
      draft_.refuse("how `" + group.name + "` is scored");
    }
    if (!even) {
      for (const std::size_t index : folder.tests) {
        scored.push_back({problem_.tests[index].name,
                          {index},
                          Aggregation::min,
                          problem_.tests[index].points,
                          folder.requires_pass});
        parts_[folder.name].push_back(scored.size() - 1);
      }
      return;
    }
    const double count =
        group.aggregation == Aggregation::sum ? static_cast<double>(folder.tests.size()) : 1;
    folder.max_score = group.aggregation == Aggregation::pass_fail || !first.points
                           ? group.max_score
                           : *first.points * count;
    if (adds) folder.aggregation = Aggregation::sum;
    parts_[folder.name].push_back(scored.size());
    scored.push_back(folder);
  }

  json::value points(std::optional<double> score) {
    if (!score) return "unbounded";
    if (std::abs(*score - std::round(*score)) < 1e-6) return std::llround(*score);
    draft_.losses.push_back(
        fmt::format("a max_score of {} is not whole, which other judges may refuse", *score));
    return *score;
  }

  json::object settings_of(const Folder& folder, const std::vector<std::string>& names) {
    // Where a test can only pass or fail, the least of equal scores is all or nothing.
    const bool whole =
        folder.aggregation == Aggregation::pass_fail ||
        (folder.aggregation == Aggregation::min && !problem_.checker && !problem_.interactor);
    json::object settings{{"max_score", points(folder.max_score)},
                          {"score_aggregation", whole ? "pass-fail"
                                                : folder.aggregation == Aggregation::min ? "min"
                                                                                         : "sum"}};
    std::vector<std::string> required;
    if (samples_required_) required.emplace_back("sample");
    for (const std::string& name : folder.requires_pass) {
      if (name == "sample" && !samples_required_) required.push_back(name);
      for (const auto& [group, places] : parts_) {
        if (group != name && !group.starts_with(name + "/")) continue;
        for (const std::size_t place : places) required.push_back("secret/" + names[place]);
      }
    }
    if (!required.empty()) settings["require_pass"] = list_of(required);
    return settings;
  }

  void write_groups(const std::vector<Folder>& groups) {
    if (groups.size() == 1 && groups[0].name == "secret") {
      write_folder("secret", groups[0], settings_of(groups[0], {}));
      return;
    }
    std::vector<std::string> names;
    std::optional<double> total = 0;
    for (const Folder& group : groups) {
      names.push_back(replaced(relative_name(group.name, "secret"), "/", "-"));
      total = total && group.max_score ? std::optional(*total + *group.max_score) : std::nullopt;
      draft_.names_kept = draft_.names_kept && "secret/" + names.back() == group.name;
    }
    draft_.names_kept = put_in_order(names) && draft_.names_kept;
    const bool adds = combined_ == Aggregation::sum;
    draft_.add_yaml("data/secret/test_group.yaml",
                    {{"max_score", points(adds ? total : problem_.groups[0].max_score)},
                     {"score_aggregation", adds                            ? "sum"
                                           : combined_ == Aggregation::min ? "min"
                                                                           : "pass-fail"}});
    for (std::size_t index = 0; index < groups.size(); ++index) {
      write_folder("secret/" + names[index], groups[index], settings_of(groups[index], names));
    }
  }

  json::object settings_of(std::size_t index) const {
    const Test& test = problem_.tests[index];
    json::object settings;
    std::vector<std::string> arguments = test.checker_arguments;
    if (!problem_.checker && !problem_.interactor && problem_.compare == CompareMode::tokens) {
      arguments.emplace_back("case_sensitive");
    }
    if (!arguments.empty()) settings["output_validator_args"] = list_of(arguments);
    if (!test.arguments.empty()) settings["args"] = list_of(test.arguments);
    for (const auto& [validator, given] : draft_.package.tests[index].validator_arguments) {
      json::value& place = settings["input_validator_args"];
      if (!validator.empty() && !place.is_object()) place.emplace_object();
      (validator.empty() ? place : place.get_object()[validator]) = list_of(given);
      if (validator.empty() && given.empty()) settings.erase("input_validator_args");
    }
    if (test.feedback == Feedback::after_failing) settings["full_feedback"] = true;
    return settings;
  }

  void write_folder(const std::string& path, const Folder& folder, json::object settings) {
    std::vector<std::string> names;
    names.reserve(folder.tests.size());
    for (const std::size_t index : folder.tests)
      names.push_back(relative_name(problem_.tests[index].name, folder.name));
    draft_.names_kept = put_in_order(names) && draft_.names_kept;
    // What all tests share goes into the group's file.
    const bool alike = std::ranges::all_of(folder.tests, [&](std::size_t index) {
      return settings_of(index) == settings_of(folder.tests[0]);
    });
    if (alike && !folder.tests.empty()) {
      for (const auto& entry : settings_of(folder.tests[0])) settings[entry.key()] = entry.value();
    }
    if (!settings.empty()) draft_.add_yaml("data/" + path + "/test_group.yaml", settings);
    for (std::size_t at = 0; at < names.size(); ++at) {
      const Test& test = problem_.tests[folder.tests[at]];
      const std::string base = "data/" + path + "/" + names[at];
      const Allowance own = problem_.allowance_for("", test);
      if (own.time != problem_.limits.run.time || own.memory != problem_.limits.run.memory) {
        draft_.refuse(
            "limits that differ by test (--time-limit and --memory-limit set one for all)");
      }
      draft_.files[base + ".in"] = test.input;
      draft_.files[base + ".ans"] = test.answer;
      for (const auto& [name, blob] : test.files) draft_.files[base + ".files/" + name] = blob;
      json::object more = alike ? json::object() : settings_of(folder.tests[at]);
      if (!test.hint.empty()) more["hint"] = printable(test.hint);
      if (!more.empty()) draft_.add_yaml(base + ".yaml", more);
    }
  }

  Draft& draft_;
  const Problem& problem_;
  Aggregation combined_ = Aggregation::sum;
  bool samples_required_ = false;
  std::map<std::string, std::vector<std::size_t>> parts_;  // the folders that each group became
};

}  // namespace

void export_tests(Draft& draft) {
  TestWriter(draft).write();
}

}  // namespace gavel
