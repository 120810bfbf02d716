// problem.yaml, and beside it gavel.yaml and DOMjudge's files.

#include <fmt/core.h>

#include <algorithm>

#include "judge/compare/tolerance.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/formats/icpc/parts.hpp"

namespace gavel::icpc {
namespace {

constexpr double kLongestSeconds = 3600;
constexpr std::int64_t kMostMib = 1 << 20;

// The words of `type`, and of the legacy `validation`.
void read_type(const Yaml& node, Problem& problem, Metadata& metadata) {
  for (const std::string& type : split(joined(node.texts(), " "))) {
    if (type == "submit-answer") node.fail("submit-answer problems are not supported");
    if (type == "scoring") {
      problem.scored = true;
    } else if (type == "interactive") {
      metadata.interactive = true;
    } else if (type == "multi-pass") {
      problem.passes = 2;
    } else if (type == "custom") {
      metadata.custom_checker = true;
    } else if (type == "score") {
      problem.open_scores = true;
    } else if (type != "pass-fail" && type != "default") {
      node.fail("unknown type `" + type +
                "`; choose from pass-fail, scoring, interactive, multi-pass");
    }
  }
}

void read_limits(const Yaml& node, Package& package) {
  node.allow_keys({"time_limit", "time_multipliers", "time_resolution", "memory", "output", "code",
                   "compilation_time", "compilation_memory", "validation_time", "validation_memory",
                   "validation_output", "validation_passes", "time_multiplier",
                   "time_safety_margin"});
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
  for (const Yaml& factor : {node["time_multiplier"], multipliers["ac_to_time_limit"]}) {
    if (factor) package.time_multiplier = factor.number(1, 1000);
  }
  for (const Yaml& factor : {node["time_safety_margin"], multipliers["time_limit_to_tle"]}) {
    if (factor) package.time_margin = factor.number(1, 1000);
  }
  if (node["validation_passes"] && package.problem.passes > 1) {
    package.problem.passes = static_cast<int>(node["validation_passes"].integer(2, 1000));
  }
}

void read_languages(const Yaml& node, Context& context) {
  if (!node || (node.is_text() && node.text() == "all")) return;
  std::vector<std::string>& allowed = context.package.problem.languages;
  for (const std::string& code : node.texts()) {
    if (context.config.languages.ids_for(code).empty()) {
      context.package.warnings.push_back(node.where() + ": Gavel does not know the language " +
                                         code);
    }
    for (const std::string& id : context.config.languages.ids_for(code)) allowed.push_back(id);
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
  if (context.tree.has("gavel.yml")) context.refuse("gavel.yml", "name it gavel.yaml");
  const Yaml root = context.yaml("gavel.yaml");
  root.allow_keys({"compare", "time_factors", "input_file", "output_file", "program_languages",
                   "needs_validator", "explain"});
  Problem& problem = context.package.problem;
  if (const Yaml mode = root["compare"]) {
    problem.compare = static_cast<CompareMode>(mode.choice({"icpc", "tokens", "lines", "exact"}));
    if (!context.tree.beneath("output_validator").empty()) {
      mode.fail("`compare` has no effect on a problem with an output_validator");
    }
  }
  if (root["input_file"]) problem.input_file = root["input_file"].text();
  if (root["output_file"]) problem.output_file = root["output_file"].text();
  std::vector<std::string> ids;
  for (const Language& language : context.config.languages.all()) ids.push_back(language.id);
  root["time_factors"].allow_keys(ids);
  for (const auto& [language, factor] : root["time_factors"].entries()) {
    problem.limits.time_factors[language] = factor.number(0.1, 100);
  }
  for (const auto& [path, language] : root["program_languages"].entries()) {
    if (!context.tree.has(path) && context.tree.beneath(path).empty())
      language.fail(path + " does not exist");
    context.program_languages[path] = ids[language.choice(ids)];
  }
  if (root["needs_validator"]) context.package.needs_validator = root["needs_validator"].boolean();
}

void set_domjudge_time_limit(Context& context, const std::string& file, const std::string& text) {
  const double value = std::strtod(text.c_str(), nullptr);
  if (!is_number(text) || value < 0.001 || value > kLongestSeconds) {
    context.refuse(file, "`" + excerpt(text, 40) + "` is not a time limit in seconds");
  }
  Duration& limit = context.package.problem.limits.run.time;
  if (limit != Duration() && limit != from_seconds(value)) {
    context.warn(
        file, fmt::format("its time limit of {} s replaces another, of {}", text, in_words(limit)));
  }
  limit = from_seconds(value);
}

void read_domjudge_files(Context& context) {
  const std::string ini = "domjudge-problem.ini";
  const auto text = [&](const std::string& file) {
    return context.tree.has(file)
               ? std::string(without_byte_order_mark(context.tree.read(file, KiB(64))))
               : "";
  };
  if (context.tree.has(".timelimit")) {
    set_domjudge_time_limit(context, ".timelimit", std::string(trimmed(text(".timelimit"))));
  }
  if (context.tree.has(ini)) context.package.least_time_limit = std::chrono::seconds(10);
  for (const std::string& line : split(text(ini), "\r\n")) {
    const std::size_t mark = std::min(line.find('='), line.size() - 1);
    const std::string key(trimmed(line.substr(0, mark)));
    std::string value(trimmed(line.substr(mark + 1)));
    if (value.size() > 1 && (value[0] == '"' || value[0] == '\''))
      value = value.substr(1, value.size() - 2);
    if (key == "timelimit") set_domjudge_time_limit(context, ini, value);
    if (key == "name") context.package.problem.titles.emplace("en", value);
    if ((key == "special_run" || key == "special_compare") && !value.empty()) {
      context.refuse(ini, key + " names a program that lies on a DOMjudge server");
    }
  }
}

void read_credits(const Yaml& root, Package& package) {
  for (const char* key : {"credits", "author", "source", "license", "rights_owner"}) {
    if (root[key]) package.credits[replaced(key, "author", "credits")] = root[key].dump();
  }
}

}  // namespace

Metadata read_metadata(Context& context) {
  const Yaml root = context.yaml("problem.yaml");
  root.allow_keys(
      split("problem_format_version type name uuid version credits source license rights_owner "
            "embargo_until limits keywords languages allow_file_writing constants "
            "author source_url validation validator_flags grading scoring"));
  const std::vector<std::string> versions{"legacy", "legacy-icpc", "2023-07-draft", "2023-07",
                                          "2025-09"};
  const Yaml version = root["problem_format_version"];
  const std::size_t index = version ? version.choice(versions) : 0;
  Metadata metadata{.legacy = index < 2};
  Package& package = context.package;
  package.format = "ICPC " + versions[index];
  if (metadata.legacy) {
    package.time_multiplier = 5;
    package.time_margin = 2;
  }

  Problem& problem = package.problem;
  if (const Yaml name = root["name"]; name.is_map()) {
    for (const auto& [language, title] : name.entries()) problem.titles[language] = title.text();
  } else if (name) {
    problem.titles["en"] = name.text();
  }
  if (root["uuid"]) problem.uuid = root["uuid"].text();
  problem.keywords =
      root["keywords"].is_text() ? split(root["keywords"].text()) : root["keywords"].texts();
  read_type(root["type"], problem, metadata);
  read_type(root["validation"], problem, metadata);
  metadata.checker_flags = split(joined(root["validator_flags"].texts(), " "));
  for (const Yaml& objective : {root["grading"]["objective"], root["scoring"]["objective"]}) {
    if (objective && objective.text() != "max")
      objective.fail("scores to minimise are not supported");
  }
  read_limits(root["limits"], package);
  read_languages(root["languages"], context);
  read_constants(root["constants"], context);
  read_credits(root, package);
  read_domjudge_files(context);
  read_gavel_settings(context);
  return metadata;
}

}  // namespace gavel::icpc
