// problem.yaml, and gavel.yaml beside it.

#include "judge/problem/icpc/context.hpp"

namespace gavel::icpc {
namespace {

constexpr double kLongestSeconds = 3600;
constexpr std::int64_t kMostMib = 1 << 20;

void read_type(const Yaml& node, Problem& problem) {
  for (const std::string& type : node.texts()) {
    if (type == "scoring") {
      problem.scoring = Group{"secret", 100, Aggregation::sum};
    } else if (type == "interactive" || type == "multi-pass" || type == "submit-answer") {
      node.fail(type + " problems are not supported");
    } else if (type != "pass-fail") {
      node.fail("unknown type `" + type + "`; choose pass-fail or scoring");
    }
  }
}

void read_limits(const Yaml& node, Package& package) {
  node.allow_keys({"time_limit", "time_multipliers", "time_resolution", "memory", "output", "code",
                   "compilation_time", "compilation_memory", "validation_time", "validation_memory",
                   "validation_output", "validation_passes"});
  const auto time = [&](const char* key, Duration& value) {
    if (node.has(key)) value = from_seconds(node[key].number(0.001, kLongestSeconds));
  };
  const auto size = [&](const char* key, Bytes& value, std::int64_t most = kMostMib) {
    if (node.has(key)) value = MiB(node[key].integer(1, most));
  };
  ProblemLimits& limits = package.problem.limits;
  time("time_limit", limits.run.time);
  time("time_resolution", package.time_resolution);
  time("compilation_time", limits.compile.time);
  time("validation_time", limits.checker.time);
  size("memory", limits.run.memory);
  size("output", limits.run.output, 4096);
  size("compilation_memory", limits.compile.memory);
  size("validation_memory", limits.checker.memory);
  size("validation_output", limits.checker.output, 4096);
  if (node["code"]) limits.code = KiB(node["code"].integer(1, kLargestSource.kib()));
  package.output_limit_declared = static_cast<bool>(node["output"]);

  const Yaml multipliers = node["time_multipliers"];
  multipliers.allow_keys({"ac_to_time_limit", "time_limit_to_tle"});
  if (const Yaml factor = multipliers["ac_to_time_limit"]) {
    package.time_multiplier = factor.number(1, 1000);
  }
}

void read_languages(const Yaml& node, Context& context) {
  if (!node || (node.is_text() && node.text() == "all")) return;
  std::vector<std::string>& allowed = context.package.problem.languages;
  for (const std::string& code : node.texts()) {
    if (context.languages.ids_for(code).empty()) {
      context.package.warnings.push_back(node.where() + ": Gavel does not know the language " +
                                         code);
    }
    for (const std::string& id : context.languages.ids_for(code)) allowed.push_back(id);
  }
  if (allowed.empty()) node.fail("Gavel knows none of these languages");
}

void read_constants(const Yaml& node, Context& context) {
  for (const auto& [name, constant] : node.entries()) {
    const std::string value = (constant.is_map() ? constant["value"] : constant).text();
    context.constants["{{" + name + "}}"] = context.constants["{{" + name + ".value}}"] = value;
    if (!constant.is_map()) continue;
    for (const auto& [variant, text] : constant.entries()) {
      context.constants["{{" + name + "." + variant + "}}"] = text.text();
    }
  }
}

void read_gavel_settings(Context& context) {
  const Yaml root = context.yaml("gavel.yaml");
  root.allow_keys({"compare", "time_factors"});
  Problem& problem = context.package.problem;
  if (const Yaml mode = root["compare"]) {
    problem.compare = static_cast<CompareMode>(mode.choice({"icpc", "tokens", "lines", "exact"}));
    if (!context.tree.beneath("output_validator").empty()) {
      mode.fail("`compare` has no effect on a problem with an output_validator");
    }
  }
  std::vector<std::string> ids;
  for (const Language& language : context.languages.all()) ids.push_back(language.id);
  root["time_factors"].allow_keys(ids);
  for (const auto& [language, factor] : root["time_factors"].entries()) {
    problem.limits.time_factors[language] = factor.number(0.1, 100);
  }
}

}  // namespace

void read_metadata(Context& context) {
  const Yaml root = context.yaml("problem.yaml");
  const Yaml version = root["problem_format_version"];
  const std::vector<std::string> keys{"problem_format_version",
                                      "type",
                                      "name",
                                      "uuid",
                                      "version",
                                      "credits",
                                      "source",
                                      "license",
                                      "rights_owner",
                                      "embargo_until",
                                      "limits",
                                      "keywords",
                                      "languages",
                                      "allow_file_writing",
                                      "constants"};
  if (!version || version.text() != "2025-09") {
    // A key that is only misspelt deserves its own message.
    for (const auto& [key, value] : root.entries()) {
      if (key.starts_with("problem_")) root.allow_keys(keys);
    }
    version.fail("Gavel reads only packages with `problem_format_version: 2025-09`");
  }
  root.allow_keys(keys);

  Problem& problem = context.package.problem;
  if (const Yaml name = root["name"]; name.is_map()) {
    for (const auto& [language, title] : name.entries()) problem.titles[language] = title.text();
  } else {
    problem.titles["en"] = name ? name.text() : context.package.name;
  }
  if (root["uuid"]) problem.uuid = root["uuid"].text();
  problem.keywords = root["keywords"].texts();
  read_type(root["type"], problem);
  read_limits(root["limits"], context.package);
  read_languages(root["languages"], context);
  read_constants(root["constants"], context);
  read_gavel_settings(context);
}

}  // namespace gavel::icpc
