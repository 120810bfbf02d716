#include "judge/problem/authored.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <cmath>

#include "judge/model/error.hpp"
#include "judge/model/problem.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr Bytes kLongestLine = KiB(1);  // a title, a keyword or a call
constexpr Bytes kLargestStatement = MiB(1);
constexpr std::size_t kMostKeywords = 100;
constexpr std::size_t kMostNaturalLanguages = 100;
constexpr std::size_t kLongestLanguageCode = 35;

using Files = std::map<std::string, std::string>;

bool is_blank(std::string_view text) {
  return trimmed(text).empty();
}

void check_size(std::string_view text, Bytes limit, const std::string& what) {
  if (bytes(text.size()) <= limit) return;
  throw Error(fmt::format("{} is larger than the limit of {}", what, in_words(limit)),
              Error::Kind::too_large);
}

// A browser sends CRLF, and people leave out the last line end.
std::string as_file(std::string_view text) {
  std::string lines = replaced(without_byte_order_mark(text), "\r\n", "\n");
  if (!lines.empty() && !lines.ends_with('\n')) lines += '\n';
  return lines;
}

// JSON's texts are YAML too.
std::string in_yaml(std::string_view text) {
  return boost::json::serialize(boost::json::string_view(text));
}

std::string line_of(std::string_view text, const std::string& what) {
  std::string line(trimmed(without_byte_order_mark(text)));
  check_size(line, kLongestLine, what);
  if (printable(line) != line || line.find('\n') != std::string::npos) {
    throw Error(fmt::format("{} must be one line of text, without control characters", what));
  }
  return line;
}

// It becomes part of a file's name.
std::string natural_language(const std::string& code) {
  const auto fits = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '-'; };
  if (code.empty() || code.size() > kLongestLanguageCode || !std::ranges::all_of(code, fits)) {
    throw Error(fmt::format("`{}` is not the code of a language, such as en or pt-BR",
                            printable(excerpt(code, 40))));
  }
  return code;
}

// Padded, because a package's tests run in the order of their names.
std::string numbered(std::size_t number, std::size_t most) {
  return fmt::format("{:0{}}", number, std::to_string(most).size());
}

std::string titles_of(const Authored& form) {
  std::string yaml;
  for (const auto& [code, title] : form.titles) {
    if (is_blank(title)) continue;
    yaml += fmt::format("  {}: {}\n", in_yaml(natural_language(code)),
                        in_yaml(line_of(title, "the title")));
  }
  if (yaml.empty()) throw Error("the problem needs a title");
  return "name:\n" + yaml;
}

std::string keywords_of(const Authored& form) {
  if (form.keywords.size() > kMostKeywords) {
    throw Error(fmt::format("a problem may have at most {} keywords", kMostKeywords));
  }
  std::vector<std::string> keywords;
  for (const std::string& keyword : form.keywords) {
    if (!is_blank(keyword)) keywords.push_back(in_yaml(line_of(keyword, "a keyword")));
  }
  return keywords.empty() ? "" : "keywords: [" + joined(keywords) + "]\n";
}

std::string limits_of(const Authored& form) {
  if (form.time < std::chrono::milliseconds(1) || form.time > std::chrono::hours(1)) {
    throw Error("the time limit must be from 0.001 to 3600 seconds");
  }
  if (form.memory < MiB(1) || form.memory > MiB(1 << 20)) {
    throw Error("the memory limit must be from 1 to 1048576 MiB");
  }
  // The format wants the time limit to be a multiple of the resolution.
  return fmt::format("limits:\n  time_limit: {0}\n  time_resolution: {0}\n  memory: {1}\n",
                     seconds(form.time), form.memory.mib());
}

// There is no uuid: one made from the form would change with each edit, or let another form with
// the same title pass for this problem.
void add_description(const Authored& form, Files& files) {
  if (std::max(form.titles.size(), form.statements.size()) > kMostNaturalLanguages) {
    throw Error(
        fmt::format("a problem may be written in at most {} languages", kMostNaturalLanguages));
  }
  std::string& yaml = files["problem.yaml"] = "problem_format_version: 2025-09\n" + titles_of(form);
  yaml += keywords_of(form);
  yaml += limits_of(form);
  for (const auto& [code, statement] : form.statements) {
    if (is_blank(statement)) continue;
    check_size(statement, kLargestStatement, "the statement");
    files["statement/problem." + natural_language(code) + ".md"] = as_file(statement);
  }
}

// Gives its file's name, or nothing if there is no program.
std::string add_program(const AuthoredProgram& program, const Languages& languages,
                        const std::string& folder, const std::string& what, Files& files) {
  if (is_blank(program.source)) return "";
  if (program.language.empty()) throw Error(fmt::format("choose the language of {}", what));
  const Language& language = languages.get(program.language);
  if (!language.offered()) throw Error(language.id + " is not a language to submit in");
  if (const auto obstacle = language.obstacle()) throw Error(*obstacle);
  check_size(program.source, kLargestSource, what);
  const std::string path = folder + "/" + language.source;
  files[path] = as_file(program.source);
  files["gavel.yaml"] += fmt::format("  {}: {}\n", in_yaml(path), in_yaml(language.id));
  return language.source;
}

void add_tests(const Authored& form, Files& files) {
  for (std::size_t number = 1; number <= form.tests.size(); ++number) {
    const AuthoredTest& test = form.tests[number - 1];
    const std::string path =
        (test.sample ? "data/sample/" : "data/secret/") + numbered(number, form.tests.size());
    files[path + ".in"] = as_file(test.input);
    if (!is_blank(test.answer)) {
      files[path + ".ans"] = as_file(test.answer);
    } else if (is_blank(form.solution.source)) {
      throw Error(
          fmt::format("test {} has no answer; fill it in, or add a solution to write it", number));
    }
  }
}

void add_tolerance(double tolerance, Files& files) {
  if (!std::isfinite(tolerance) || tolerance < 0) {
    throw Error("the tolerance must be a number that is not negative, such as 1e-6");
  }
  files["data/sample/test_group.yaml"] = files["data/secret/test_group.yaml"] =
      fmt::format("output_validator_args: [float_tolerance, \"{}\"]\n", std::abs(tolerance));
}

// By the number of their line.
std::map<std::size_t, std::string> calls_in(std::string_view text) {
  std::map<std::size_t, std::string> calls;
  for (std::size_t number = 1; !text.empty() && calls.size() <= kMostAuthoredTests; ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (!is_blank(line)) calls[number] = line_of(line, fmt::format("line {} of the calls", number));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return calls;
}

void add_calls(const std::map<std::size_t, std::string>& calls, const std::string& generator,
               Files& files) {
  std::string& yaml = files["generators/generators.yaml"] = "data:\n  secret:\n    data:\n";
  // A seed follows from the command, so a line that is repeated needs a salt to give a new test.
  std::map<std::string_view, int> repeats;
  for (const auto& [number, arguments] : calls) {
    yaml += fmt::format("      generated-{}: {{generate: {}, random_salt: \"{}\"}}\n",
                        numbered(number, calls.rbegin()->first),
                        in_yaml(generator + " " + arguments), ++repeats[arguments]);
  }
}

Files files_of(const Authored& form, const Languages& languages) {
  Files files{{"gavel.yaml", "needs_validator: false\nprogram_languages:\n"}};
  add_description(form, files);
  const std::string solution =
      add_program(form.solution, languages, "submissions/accepted", "the solution", files);
  const std::string generator =
      add_program(form.generator, languages, "generators", "the generator", files);

  const auto calls = calls_in(form.calls);
  if (form.tests.size() + calls.size() > kMostAuthoredTests) {
    throw Error(fmt::format("a form may have at most {} tests; upload a package for more",
                            kMostAuthoredTests));
  }
  if (generator.empty() && !calls.empty()) {
    throw Error("there are calls but no generator; add one, or remove the calls");
  }
  if (!generator.empty() && calls.empty() && is_blank(form.sized_call)) {
    throw Error("the generator has no calls; write its arguments, one line for each test");
  }
  if (solution.empty() && !calls.empty()) {
    throw Error("generated tests need a solution to write their answers");
  }
  if (form.tests.empty() && calls.empty()) throw Error("the problem needs at least one test");
  add_tests(form, files);
  if (!calls.empty()) add_calls(calls, generator, files);
  if (!is_blank(form.sized_call)) {
    if (generator.empty() || solution.empty() || form.largest_size < form.smallest_size ||
        form.sized_call.find("{size}") == std::string::npos) {
      throw Error(
          "explanations need a solution, a generator, arguments with a size, and the largest size");
    }
    files["gavel.yaml"] += fmt::format(
        "explain: {{generator: {}, calls: [{}], smallest: {}, largest: {}}}\n",
        in_yaml("generators/" + generator), in_yaml(line_of(form.sized_call, "the generator")),
        form.smallest_size, form.largest_size);
  }
  if (form.tolerance) add_tolerance(*form.tolerance, files);
  return files;
}

}  // namespace

void write_package(const Authored& form, const Languages& languages, const fs::path& folder) {
  if (fs::exists(folder) && (!fs::is_directory(folder) || !fs::is_empty(folder))) {
    throw Error(folder.native() + " exists already; choose another name");
  }
  for (const auto& [path, content] : files_of(form, languages)) {
    make_folder((folder / path).parent_path());
    write_file(folder / path, content);
  }
}

}  // namespace gavel
