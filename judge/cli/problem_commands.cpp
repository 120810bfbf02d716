#include <fmt/core.h>

#include "judge/cli/login.hpp"
#include "judge/cli/places.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/archive.hpp"

namespace gavel::cli {
namespace {

namespace json = boost::json;

// The text in the reader's language, or else in English, or else any.
std::string translation(const json::value& texts, const Options& options) {
  const std::string wanted = options.statement_language.empty() ? environment("LANG").substr(0, 2)
                                                                : options.statement_language;
  const json::object& all = texts.as_object();
  for (const std::string& language : {wanted, std::string("en")}) {
    for (const auto& text : all) {
      if (!language.empty() && text.key().starts_with(language)) return field(texts, text.key());
    }
  }
  return all.empty() ? "" : field(texts, all.begin()->key());
}

std::string limits_of(const json::value& problem) {
  const json::value& limits = problem.at("limits");
  return fmt::format("{}, {}", in_words(std::chrono::milliseconds(limits.at("time_ms").as_int64())),
                     in_words(KiB(limits.at("memory_kib").as_int64())));
}

}  // namespace

Exit problem_add_command(const Options& options) {
  ApiClient server = connect();
  const TempFolder scratch;
  fs::path archive = options.package;
  if (!fs::is_regular_file(archive)) {
    archive = scratch.path() / "package.tar";
    pack(Tree(options.package, scratch.path(), options.package), archive);
  }
  if (!options.json) show_status("uploading, generating and validating");
  const json::object added = server.upload("problems",
                                           {{"id", options.problem},
                                            {"name", options.package},
                                            {"publish", options.publish ? "true" : "false"}},
                                           archive);
  options.json ? print_json(added)
               : print(fmt::format("{}: version {}, {} tests, {}; {}", field(added, "id"),
                                   field(added, "version"), field(added, "tests"), limits_of(added),
                                   added.at("published").as_bool()
                                       ? "published"
                                       : "a draft until it is added with --publish"));
  for (const json::value& warning : added.at("warnings").as_array()) warn(warning.as_string());
  return Exit::done;
}

Exit problem_list_command(const Options& options) {
  const json::object reply = connect().get("problems");
  std::vector<std::vector<std::string>> rows{{"ID", "TITLE", "LIMITS", ""}};
  for (const json::value& problem : reply.at("problems").as_array()) {
    rows.push_back({field(problem, "id"), translation(problem.at("titles"), options),
                    limits_of(problem), problem.at("published").as_bool() ? "" : "draft"});
  }
  options.json ? print_json(reply) : print_table(rows);
  return Exit::done;
}

Exit problem_show_command(const Options& options) {
  const json::object problem = connect().get("problems/" + options.problem);
  if (options.json) {
    print_json(problem);
    return Exit::done;
  }
  print(fmt::format("{} ({})", paint(translation(problem.at("titles"), options), Colour::bold),
                    limits_of(problem)));
  for (const auto& factor : problem.at("time_factors").as_object()) {
    print(fmt::format("{} gets {} times as long", printable(factor.key()),
                      factor.value().to_number<double>()));
  }
  print("\n" + translation(problem.at("statements"), options));
  for (const json::value& sample : problem.at("samples").as_array()) {
    for (const char* part : {"input", "answer"}) {
      print(paint(field(sample, "name") + " " + part, Colour::bold));
      print_indented(field(sample, part), 0);
    }
  }
  return Exit::done;
}

}  // namespace gavel::cli
