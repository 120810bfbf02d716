#include "judge/problem/discover.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/compare/compare.hpp"
#include "judge/model/error.hpp"
#include "judge/model/scoring.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/formats/readers.hpp"

namespace gavel {
namespace {

using Reader = std::function<void(Context&)>;

constexpr std::size_t kMostListed = 12;

bool is_marker(const std::string& path) {
  const std::string name = fs::path(path).filename();
  return name == "problem.xml" || name == "problem.yaml" || name == "problem.json" ||
         name == "domjudge-problem.ini" || name == "config.yaml";
}

Reader reader_for(const Tree& tree, const Languages& languages) {
  if (tree.has("problem.xml") && !is_fps(tree, "problem.xml")) return read_polygon;
  if (!tree.beneath("testdata").empty() && tree.beneath("data").empty() &&
      (tree.has("problem.yaml") || tree.has("testdata/config.yaml"))) {
    return read_hydro;
  }
  if (tree.has("problem.yaml") || tree.has("domjudge-problem.ini")) return read_icpc;
  if (tree.has("problem.yml")) {
    return [](Context& context) { context.refuse("problem.yml", "name it problem.yaml"); };
  }
  if (tree.has("problem.json")) return read_qduoj;
  if (!is_bare_problem(tree, languages)) return nullptr;
  if (tree.has("config.yaml")) return read_hydro;
  return std::ranges::any_of(tree.beneath(), is_marker) ? nullptr : read_bare;
}

void check_file_name(const Context& context, const std::string& name) {
  const fs::path path(name);
  if (path.is_absolute() || std::count(path.begin(), path.end(), "..") > 0) {
    context.refuse("", "`" + name + "` cannot be a file in a program's folder");
  }
}

std::string first_few(std::vector<std::string> names) {
  if (names.size() > kMostListed) {
    names[kMostListed - 1] = fmt::format("and {} more", names.size() - kMostListed + 1);
    names.resize(kMostListed);
  }
  return joined(names);
}

// What every format needs once it is read.
void finish(Context& context, const Overrides& overrides, std::vector<std::string> ignored) {
  Package& package = context.package;
  Problem& problem = package.problem;
  if (package.tests.empty()) context.refuse("", "there are no tests");
  check_file_name(context, problem.input_file);
  check_file_name(context, problem.output_file);
  if (!problem.input_file.empty() && problem.input_file == problem.output_file) {
    context.refuse("", "the input and the output cannot be one file");
  }
  if (problem.titles.empty()) problem.titles["en"] = package.name;
  if (overrides.time) problem.limits.run.time = *overrides.time;
  if (overrides.memory) problem.limits.run.memory = *overrides.memory;
  if (overrides.compare) problem.compare = *overrides.compare;
  for (DeclaredTest& declared : package.tests) {
    if (overrides.time) declared.test.time = {};
    if (overrides.memory) declared.test.memory = {};
    if (!problem.checker && !problem.interactor)
      std::ignore = Comparison(problem.compare, declared.test.checker_arguments);
    problem.tests.push_back(declared.test);
  }
  if (problem.scored && !problem.groups[0].max_score && !problem.open_scores && !problem.grader &&
      std::ranges::all_of(problem.tests,
                          [](const Test& test) { return test.points.has_value(); })) {
    const Examiner perfect{[](const Test& test) { return Mark{Verdict::AC, *test.points}; }};
    problem.groups[0].max_score = examine(problem, perfect, false).score->points;
  }
  if (problem.scored && problem.groups[0].max_score == 0)
    context.warn("", "no test is worth any points");
  problem.tests.clear();

  if (package.validators.empty() && package.needs_validator)
    context.warn("", "there is no input validator, so inputs are not checked");
  if (std::ranges::none_of(package.submissions,
                           [](const auto& each) { return each.source && each.accepted(); })) {
    context.warn("", "there is no solution to confirm the answers and limits");
  }
  if (!ignored.empty()) context.warn("", "ignored " + first_few(std::move(ignored)));
}

class Search {
 public:
  Search(const FileStore& store, const Config& config, const Overrides& overrides)
      : store_(store), config_(config), overrides_(overrides) {}

  // `whole` is `tree`, or the outermost of the folders that only wrap it. Within a set, that one
  // names the problem.
  void visit(const Tree& tree, const Tree& whole, bool in_set) {
    if (Reader reader = reader_for(tree, config_.languages)) {
      add(tree, whole, (in_set ? whole : tree).name(), std::move(reader));
      return;
    }
    const std::vector<std::string> children = tree.children();
    const bool wraps = children.size() == 1;
    for (const std::string& child : children) {
      const std::size_t found_before = found.size();
      const std::size_t strays_before = strays.size();
      try {
        if (!tree.has(child)) {
          visit(tree.folder(child), wraps ? whole : tree.folder(child), in_set || !wraps);
        } else if (is_archive_name(child)) {
          const Tree inner = tree.archive(child);
          visit(inner, inner, false);
        } else if (is_fps(tree, child)) {
          for (FpsItem& item : fps_items(tree, child))
            add(tree, std::nullopt, item.name, item.read);
        }
      } catch (const Error& error) {
        found.push_back({child, [error]() -> Package { throw Error(error); }});
      }
      if (found.size() > found_before) continue;
      strays.resize(strays_before);
      strays.push_back(tree.label(child));
    }
  }

  std::vector<FoundProblem> found;
  std::vector<std::string> strays;  // what belongs to no problem

 private:
  void add(const Tree& tree, const std::optional<Tree>& whole, const std::string& name,
           Reader reader) {
    found.push_back(
        {name,
         [=, read = std::move(reader), &store = store_, &config = config_, overrides = overrides_] {
           Context context{tree, store, config, Package{.name = name}};
           read(context);
           finish(context, overrides, whole ? whole->unread() : std::vector<std::string>());
           return std::move(context.package);
         }});
  }

  const FileStore& store_;
  const Config& config_;
  Overrides overrides_;
};

}  // namespace

Overrides parse_overrides(const std::map<std::string, std::string>& given) {
  const auto number = [&](const std::string& name, double least, double most, const char* unit) {
    const double value = std::strtod(given.at(name).c_str(), nullptr);
    if (!is_number(given.at(name)) || value < least || value > most) {
      throw Error(fmt::format("{} must be a number of {} from {} to {}", name, unit, least, most));
    }
    return value;
  };
  Overrides overrides;
  if (given.contains("time-limit"))
    overrides.time = from_seconds(number("time-limit", 0.001, 3600, "seconds"));
  if (given.contains("memory-limit"))
    overrides.memory = MiB(std::llround(number("memory-limit", 1, 1 << 20, "MiB")));
  if (given.contains("compare")) {
    const std::vector<std::string> names{"icpc", "tokens", "lines", "exact"};
    const auto found = std::ranges::find(names, given.at("compare"));
    if (found == names.end()) throw Error("compare must be one of " + joined(names));
    overrides.compare = static_cast<CompareMode>(found - names.begin());
  }
  return overrides;
}

std::vector<FoundProblem> find_problems(const Tree& tree, const FileStore& store,
                                        const Config& config, const Overrides& overrides) {
  Search search(store, config, overrides);
  search.visit(tree, tree, false);
  if (search.found.empty()) {
    throw Error((tree.label().empty() ? tree.name() : tree.label()) +
                ": no problem found: there is no problem.yaml, problem.xml, problem.json, FPS file "
                "or .in file");
  }
  if (!search.strays.empty())
    search.found[0].remark = "ignored, as part of no problem: " + first_few(search.strays);
  return std::move(search.found);
}

Package read_only_problem(const Tree& tree, const FileStore& store, const Config& config,
                          const Overrides& overrides) {
  const std::vector<FoundProblem> found = find_problems(tree, store, config, overrides);
  if (found.size() > 1) {
    throw Error(fmt::format("{} holds {} problems, such as {}; this command takes one", tree.name(),
                            found.size(), found[0].name));
  }
  Package package = found[0].read();
  if (found[0].remark) package.warnings.push_back(*found[0].remark);
  return package;
}

}  // namespace gavel
