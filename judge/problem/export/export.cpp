#include "judge/problem/export/export.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "judge/base/hash.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/archive.hpp"
#include "judge/problem/export/draft.hpp"
#include "judge/problem/export/latex.hpp"
#include "judge/problem/skeleton.hpp"

namespace gavel {
namespace {

namespace json = boost::json;

void add_program(Draft& draft, const std::string& folder, const Source& source) {
  for (const auto& [name, blob] : source.files) draft.files[folder + "/" + name] = blob;
}

// Wraps a program of another convention in scripts. In `run`, PROGRAM stands for its command.
void add_adapted(Draft& draft, const std::string& folder, const Source& source,
                 const std::string& run) {
  const std::string code = draft.languages.get(source.language).icpc;
  const std::string entry = plain_name(source.entry);
  std::string program = "\"$(dirname \"$0\")\"/";
  add_program(draft, folder, source);
  draft.files.erase(folder + "/" + source.entry);
  draft.files[folder + "/" + entry] = source.files.at(source.entry);
  if (code == "c" || code == "cpp") {
    draft.files[folder + "/build"] = draft.store.put(
        fmt::format("#!/bin/sh\n{} -O2 -o program {} -lm\n", code == "c" ? "cc" : "c++", entry));
    program += "program";
  } else if (code == "python3") {
    program = "python3 " + program + entry;
  } else {
    draft.refuse("a " + source.language + " program in another judge's convention");
  }
  draft.files[folder + "/run"] = draft.store.put("#!/bin/sh\n" + replaced(run, "PROGRAM", program));
}

void export_jury(Draft& draft) {
  using enum Convention;
  const Problem& problem = draft.problem;
  if (problem.interactor && problem.interactor->convention != kattis)
    draft.refuse("a testlib interactor");
  const auto& jury = problem.interactor ? problem.interactor : problem.checker;
  if (!jury) return;
  if (jury->convention == kattis) {
    add_program(draft, "output_validator", jury->source);
    return;
  }
  const std::map<Convention, std::pair<std::string, std::string>> adapters{
      {testlib, {R"("$1" "$3/output" "$2")", "1 | 2 | 4 | 8"}},
      {testlib_fraction, {R"("$1" "$3/output" "$2")", "1 | 2 | 4 | 8"}},
      {testlib_percent, {R"("$1" "$3/output" "$2")", "1 | 2 | 4 | 8"}},
      {hustoj, {R"("$1" "$2" "$3/output")", "? | ?? | 1[01]? | 12[0-5] | 2??"}},
      {qduoj, {R"("$1" "$3/output")", "? | ?? | 1[01]? | 12[0-5]"}}};
  const Mapping text = draft.store.map(jury->source.files.at(jury->source.entry));
  if (!adapters.contains(jury->convention) || text.text().find("quitp") != std::string_view::npos ||
      text.text().find("_pc(") != std::string_view::npos) {
    draft.refuse("a checker that gives partial scores in another judge's convention");
  }
  const auto& [arguments, rejections] = adapters.at(jury->convention);
  add_adapted(draft, "output_validator", jury->source,
              fmt::format("cat >\"$3/output\"\nPROGRAM {} >\"$3/judgemessage.txt\" 2>&1\n"
                          "case $? in\n  0) exit 42 ;;\n  {}) exit 43 ;;\nesac\nexit 1\n",
                          arguments, rejections));
}

void export_validators(Draft& draft) {
  for (const auto& [path, valid_code] : draft.package.validators) {
    const Source& source = draft.package.programs.at(path);
    const std::string folder = "input_validators/" + plain_name(fs::path(path).stem());
    if (valid_code != 42) {
      add_adapted(draft, folder, source, "PROGRAM \"$@\" && exit 42\nexit 43\n");
    } else {
      add_program(draft,
                  source.files.size() == 1 && source.entry == fs::path(path).filename()
                      ? "input_validators"
                      : folder,
                  source);
    }
  }
  if (draft.package.validators.empty())
    draft.losses.emplace_back("there is no input validator, which the format asks for");
}

json::object rule_of(const Expectation& rule, bool scored = false) {
  json::object settings;
  if (!rule.permitted.empty()) settings["permitted"] = list_of(rule.permitted);
  if (!rule.required.empty()) settings["required"] = list_of(rule.required);
  if (rule.score && scored) settings["score"] = {rule.score->first, rule.score->second};
  if (!rule.message.empty()) settings["message"] = rule.message;
  return settings;
}

// The standard label that says the most of what is expected, and the rest as a rule.
std::string label_for(const Draft& draft, const LabelledSubmission& submission,
                      json::object& rest) {
  std::string label = submission.accepted() ? "accepted" : "other";
  for (const Expectation& rule : submission.expectations) {
    json::object settings = rule_of(rule, draft.problem.scored);
    if (rule.tests != "*") {
      if (draft.names_kept) rest[rule.tests] = settings;
      continue;
    }
    for (const std::string& name :
         split("accepted wrong_answer time_limit_exceeded run_time_error brute_force rejected")) {
      if (settings != rule_of(*label_expectation(name))) continue;
      label = name;
      settings.clear();
    }
    if (!rule.graded.empty() && rule.graded != "AC") settings["required"] = list_of({rule.graded});
    for (const auto& entry : settings) rest[entry.key()] = entry.value();
  }
  if (label == "other" && rest.empty()) rest["permitted"] = list_of({"AC", "WA", "TLE", "RTE"});
  return label;
}

void export_submissions(Draft& draft) {
  json::object rules;
  for (const LabelledSubmission& submission : draft.package.submissions) {
    if (!submission.source) {
      draft.losses.push_back(submission.path + " is left out: " + submission.skipped);
      continue;
    }
    const Source& source = *submission.source;
    json::object rest;
    const std::string label = label_for(draft, submission, rest);
    std::string name = plain_name(fs::path(submission.path).filename());
    if (source.files.size() == 1 && !fs::path(name).has_extension())
      name += fs::path(source.entry).extension();
    while (draft.files.contains("submissions/" + label + "/" + name)) name.insert(0, "_");
    const std::string path = label + "/" + name;
    if (source.files.size() == 1) {
      draft.files["submissions/" + path] = source.files.begin()->second;
    } else {
      add_program(draft, "submissions/" + path, source);
      if (source.language == "python") rest["entrypoint"] = source.entry;
    }
    if (!rest.empty()) rules[path] = rest;
  }
  if (!rules.empty()) draft.add_yaml("submissions/submissions.yaml", rules);
}

// Gives the titles, one for each statement.
json::object export_documents(Draft& draft) {
  const Problem& problem = draft.problem;
  json::object titles;
  for (const auto& [path, blob] : problem.documents) {
    const std::vector<std::string> parts = split(path, ".");
    if (path.ends_with(".interaction")) {
      draft.files["data/sample/" + fs::path(path).filename().native()] = blob;
    } else if (parts.size() != 3 || parts[0] != "statement/problem") {
      draft.files[path] = blob;
    } else if (!titles.contains(parts[1])) {
      // Markdown may hold HTML.
      draft.files[parts[2] == "html" || parts[2] == "txt" ? parts[0] + "." + parts[1] + ".md"
                                                          : path] = blob;
      titles[parts[1]] =
          printable(problem.titles.contains(parts[1]) ? problem.titles.at(parts[1])
                                                      : problem.titles.begin()->second);
    }
  }
  if (titles.empty()) {
    draft.losses.emplace_back("there is no statement, which the format asks for");
    titles[problem.titles.begin()->first] = printable(problem.titles.begin()->second);
  }
  return titles;
}

json::object limits_of(const Draft& draft) {
  const ProblemLimits& limits = draft.problem.limits;
  const ProblemLimits usual;
  json::object settings{{"time_limit", seconds(limits.run.time)},
                        {"memory", limits.run.memory.mib()}};
  if (limits.run.time % std::chrono::seconds(1) != Duration())
    settings["time_resolution"] = seconds(limits.run.time);
  if (limits.run.output != usual.run.output) settings["output"] = limits.run.output.mib();
  if (limits.code != usual.code) settings["code"] = limits.code.kib();
  for (const auto& [prefix, own, standard] :
       {std::tuple("compilation", limits.compile, usual.compile),
        std::tuple("validation", limits.checker, usual.checker)}) {
    if (own.time != standard.time) settings[prefix + std::string("_time")] = seconds(own.time);
    if (own.memory != standard.memory) settings[prefix + std::string("_memory")] = own.memory.mib();
  }
  if (draft.problem.passes > 2) settings["validation_passes"] = draft.problem.passes;
  return settings;
}

void export_metadata(Draft& draft) {
  const Problem& problem = draft.problem;
  json::array type{problem.scored ? "scoring" : "pass-fail"};
  if (problem.interactor) type.emplace_back("interactive");
  if (problem.passes > 1) type.emplace_back("multi-pass");
  json::object metadata{
      {"problem_format_version", "2025-09"},
      {"type", type.size() == 1 ? type[0] : type},
      {"name", export_documents(draft)},
      {"uuid", problem.uuid.empty()
                   ? uuid_from(key_of({draft.package.name, problem.tests[0].input.hash}))
                   : problem.uuid},
      {"limits", limits_of(draft)}};
  if (!problem.keywords.empty()) metadata["keywords"] = list_of(problem.keywords);
  std::set<std::string> codes;
  for (const std::string& id : problem.languages) codes.insert(draft.languages.get(id).icpc);
  if (!codes.empty()) metadata["languages"] = list_of({codes.begin(), codes.end()});
  std::string credits;
  for (const auto& [key, yaml] : draft.package.credits) credits += key + ": " + yaml + "\n";
  draft.add_yaml("problem.yaml", metadata, credits);

  for (const auto& [id, supplement] : problem.supplements) {
    if (!trimmed(supplement.before + supplement.after).empty())
      draft.refuse("text that is put before or after a submission");
    for (const auto& [name, blob] : supplement.files) {
      draft.files["include/" + (id.empty() ? "default" : draft.languages.get(id).icpc) + "/" +
                  name] = blob;
    }
  }
}

void export_gavel_settings(Draft& draft) {
  const Problem& problem = draft.problem;
  json::object settings;
  if (!problem.checker && !problem.interactor && problem.compare >= CompareMode::lines) {
    settings["compare"] = problem.compare == CompareMode::lines ? "lines" : "exact";
  }
  if (!problem.input_file.empty()) settings["input_file"] = printable(problem.input_file);
  if (!problem.output_file.empty()) settings["output_file"] = printable(problem.output_file);
  json::object factors;
  for (const auto& [id, factor] : problem.limits.time_factors) factors[id] = factor;
  if (!factors.empty()) settings["time_factors"] = factors;
  if (problem.probing) draft.losses.emplace_back("the generator for explanations is left out");
  if (!settings.empty()) draft.add_yaml("gavel.yaml", settings);
  for (const auto& entry : settings) {
    draft.losses.push_back(fmt::format(
        "the format cannot express `{}`; it is in gavel.yaml, which other judges ignore",
        std::string(entry.key())));
  }
}

}  // namespace

std::vector<std::string> export_package(const Package& package, const Problem& problem,
                                        const FileStore& store, const Languages& languages,
                                        const fs::path& zip) {
  Draft draft{package, problem, store, languages};
  export_metadata(draft);
  export_gavel_settings(draft);
  export_jury(draft);
  export_tests(draft);
  export_validators(draft);
  export_submissions(draft);

  std::string folder = lowered(package.name);
  std::erase_if(folder, [](unsigned char letter) { return std::isalnum(letter) == 0; });
  const TempFolder beside(fs::absolute(zip).parent_path());
  ArchiveWriter writer(beside.path() / "package.zip");
  for (const auto& [path, blob] : draft.files) {
    writer.add((folder.empty() ? "problem" : folder) + "/" + path, blob.size,
               stream_of(store.open(blob)), path.ends_with("/build") || path.ends_with("/run"));
  }
  writer.finish();
  fs::rename(beside.path() / "package.zip", zip);
  return draft.losses;
}

void suit_bapctools(Problem& problem, const FileStore& store) {
  problem.scored = false;
  problem.keywords.clear();
  for (const auto& [path, blob] : std::exchange(problem.documents, {})) {
    if (!path.starts_with("statement/problem.") || !path.ends_with(".md")) {
      problem.documents[path] = blob;
      continue;
    }
    problem.documents[fs::path(path).replace_extension(".tex")] =
        store.put(latex_from_markdown(without_byte_order_mark(store.map(blob).text())));
  }
}

}  // namespace gavel
