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
  return begins_with_any(name, "gen make datamaker");
}

// Students will see it, so nothing but a plain "sample" will do.
bool is_sample(const FilePair& pair) {
  const std::vector<std::string> words = split(lowered(pair.name), "/_-. 0123456789");
  const auto has = [&](const char* word) { return std::ranges::count(words, word) > 0; };
  return (has("sample") || has("samples") || has("样例")) && !has("secret");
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
  if (solutions.empty() && others.size() == 1) {
    solutions = others;
    context.warn(others[0], "taken as the solution, which writes any missing answers");
  }
  for (const std::string& name : solutions) {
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
    if (cases.empty()) subtask.fail("this subtask has no cases");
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

bool is_bare_problem(const Tree& tree, const Languages& languages) {
  bool inputs = false;
  bool programs = false;
  bool only_test_folders = true;
  for (const std::string& file : tree.beneath()) {
    if (file.find('/') == std::string::npos) {
      const bool program = languages.for_file(file) != nullptr;
      if (is_input_name(file) || file == "data.yml" ||
          (program && lowered(file).starts_with("gen")))
        return true;
      programs = programs || (program && begins_with_any(file, "sol std check chk spj 标程"));
    } else if (is_input_name(file)) {
      const std::string folder = lowered(file.substr(0, file.find('/')));
      inputs = true;
      only_test_folders =
          only_test_folders &&
          (folder == "in" || folder == "data" ||
           begins_with_any(folder, "sample secret test case input subtask 样例 数据"));
    }
  }
  return inputs && (programs || only_test_folders);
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
