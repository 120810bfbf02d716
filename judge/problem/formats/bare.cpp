// Input and answer files, perhaps with SYZOJ's data.yml, and with programs known by their names.

#include <algorithm>

#include "judge/model/text.hpp"
#include "judge/problem/formats/pairs.hpp"
#include "judge/problem/formats/readers.hpp"

namespace gavel {
namespace {

constexpr int kGeneratedTests = 10;

bool begins_with_any(const std::string& name, const char* beginnings) {
  return std::ranges::any_of(split(beginnings), [&](const std::string& start) {
    return lowered(name).starts_with(start);
  });
}

bool is_generator(const std::string& name) {
  return begins_with_any(name, "gen maker datamaker");
}

bool is_sample(const FilePair& pair) {
  return begins_with_any(pair.name, "sample 样例") ||
         begins_with_any(fs::path(pair.name).filename(), "sample 样例");
}

struct Programs {
  std::optional<std::string> generator;
  std::optional<std::string> checker;
};

Programs read_programs(Context& context) {
  Programs found;
  std::vector<std::string> solutions;
  std::vector<std::string> others;
  for (const std::string& name : context.tree.children()) {
    if (!context.tree.has(name) || context.config.languages.for_file(name) == nullptr) continue;
    if (begins_with_any(name, "interact"))
      context.refuse(name, "an interactor needs a full package");
    if (is_generator(name)) {
      if (found.generator) context.refuse(name, "there is a second generator, " + *found.generator);
      found.generator = name;
    } else if (begins_with_any(name, "check chk spj")) {
      found.checker = name;
    } else if (begins_with_any(name, "valid")) {
      context.add_validator(name, std::nullopt);
    } else {
      (begins_with_any(name, "sol std main ac. ref 标程") ? solutions : others).push_back(name);
    }
  }
  for (const std::string& name : solutions.empty() && others.size() == 1 ? others : solutions) {
    context.add_submission("accepted/" + name, {label_expectation("accepted").value()},
                           [&] { return context.program(name); });
  }
  return found;
}

void read_subtasks(Context& context, const Yaml& settings, std::size_t secret) {
  for (const Yaml& subtask : settings["subtasks"].items()) {
    subtask.allow_keys({"score", "type", "cases"});
    const bool sum = subtask["type"].choice({"sum", "min"}) == 0;
    const double score = subtask["score"].number(0, 1e9);
    const std::size_t group = context.add_group(
        {"secret/" + std::to_string(context.package.problem.groups.size() - secret), secret,
         sum ? Aggregation::sum : Aggregation::min, score});
    const std::vector<std::string> cases = subtask["cases"].texts();
    for (const std::string& name : cases) {
      add_pair(context, group, "",
               {name, replaced(settings["inputFile"].text(), "#", name),
                replaced(settings["outputFile"].text(), "#", name)})
          .test.points = sum ? score / static_cast<double>(cases.size()) : score;
    }
  }
}

void read_checker(Context& context, const Yaml& declared, const std::optional<std::string>& found) {
  std::optional<JuryProgram>& checker = context.package.problem.checker;
  if (declared) {
    checker = {context.program(declared["fileName"].text()), Convention::syzoj};
  } else if (found) {
    checker = {context.program(*found), Convention::testlib_fraction};
    if (!context.uses_testlib(checker->source)) {
      context.refuse(*found,
                     "cannot tell how this checker is called; name it in a config.yaml, as "
                     "in `checker: " +
                         *found + "` and `checker_type: hustoj`");
    }
  }
}

}  // namespace

bool is_bare_problem(const Tree& tree) {
  bool found = false;
  for (const std::string& file : tree.beneath()) {
    const bool nested = file.find('/') != std::string::npos;
    if (!nested && (is_input_name(file) || is_generator(file) || file == "data.yml")) return true;
    if (!is_input_name(file)) continue;
    const std::string folder = lowered(file.substr(0, file.find('/')));
    if (folder != "in" && folder != "data" &&
        !begins_with_any(folder, "sample secret test input subtask 样例 数据")) {
      return false;
    }
    found = true;
  }
  return found;
}

void read_bare(Context& context) {
  for (const char* other : {"config.yml", "config.ini", "init.yml", "problem.conf"}) {
    if (context.tree.has(other)) context.refuse(other, "Gavel does not read this kind of settings");
  }
  const Yaml settings = context.yaml("data.yml");
  settings.allow_keys({"subtasks", "inputFile", "outputFile", "specialJudge"});
  Problem& problem = context.package.problem;
  context.package.format = "bare files";
  problem.compare = CompareMode::lines;
  problem.limits.run.memory = MiB(256);
  problem.scored = true;
  context.package.least_time_limit = std::chrono::seconds(2);
  const Programs programs = read_programs(context);
  read_checker(context, settings["specialJudge"], programs.checker);

  const std::vector<FilePair> pairs = pair_files(context.tree.beneath());
  const bool only_samples = !programs.generator && std::ranges::all_of(pairs, is_sample);
  const std::size_t sample = context.add_group({.name = "sample", .counts = false});
  const std::size_t secret = context.add_group({.name = "secret"});
  if (settings["subtasks"]) {
    read_subtasks(context, settings, secret);
  } else {
    for (const std::size_t group : {sample, secret}) {
      for (const FilePair& pair : pairs) {
        if ((is_sample(pair) && !only_samples) == (group == sample))
          add_pair(context, group, "", pair);
      }
    }
    // Beside finished tests, a generator is only the record of how they were made.
    if (programs.generator &&
        std::ranges::all_of(pairs, [](auto& pair) { return is_sample(pair) || !pair.answer; })) {
      const std::string& name = *programs.generator;
      context.package.programs[name] = context.program(name);
      for (int seed = 1; seed <= kGeneratedTests; ++seed) {
        context.add_test(secret, "generated-" + std::to_string(seed), context.tree.label(name))
            .generator = {{name, {std::to_string(seed)}}};
      }
    }
    std::vector<DeclaredTest>& tests = context.package.tests;
    const auto count =
        std::ranges::count(tests, secret, [](auto& test) { return test.test.group; });
    for (DeclaredTest& test : tests) {
      if (test.test.group == secret) test.test.points = 100.0 / static_cast<double>(count);
    }
  }
  context.supply_answers();
}

}  // namespace gavel
