#include <fcntl.h>
#include <fmt/core.h>

#include <future>

#include "judge/base/hash.hpp"
#include "judge/cli/inspection_printer.hpp"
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
  const std::string wanted =
      options.reader_language.empty() ? environment("LANG").substr(0, 2) : options.reader_language;
  const json::object& all = texts.as_object();
  for (const std::string& language : {wanted, std::string("en")}) {
    for (const auto& text : all) {
      if (!language.empty() && text.key().starts_with(language)) return field(texts, text.key());
    }
  }
  return all.empty() ? "" : field(texts, all.begin()->key());
}

json::object upload(const Options& options, const Stream& archive, Bytes size) {
  ApiClient server = connect();
  ApiClient::Query query = options.overrides;
  query.insert({{"id", options.problem},
                {"name", printable(options.package)},
                {"ticket", random_token()},
                {"publish", options.publish ? "true" : "false"},
                {"ignore-labels", options.ignore_labels ? "true" : "false"}});
  auto reply = std::async(std::launch::async,
                          [&] { return server.upload({"problems"}, query, archive, size); });
  ApiClient watcher = connect();
  while (!options.json && on_terminal() &&
         reply.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
    const json::object stage = watcher.get({"uploads", query.at("ticket")});
    show_stage({field(stage, "stage"), stage.at("done").to_number<std::size_t>(),
                stage.at("total").to_number<std::size_t>()});
  }
  return reply.get();
}

json::object upload_package(const Options& options) {
  if (fs::is_regular_file(options.package)) {
    const Fd file = open_at(AT_FDCWD, options.package, O_RDONLY);
    return upload(options, stream_of(file), size_of(file));
  }
  const Tree tree(options.package, FileStore(cache_folder()).scratch(), options.package);
  // Packing twice is quicker than a temporary file, and finds what cannot be read beforehand.
  Bytes size;
  pack(tree, [&](std::string_view piece) { size += bytes(piece.size()); });
  return upload(options, [&](const Sink& take) { pack(tree, take); }, size);
}

}  // namespace

Exit problem_add_command(const Options& options) {
  const json::object reply = upload_package(options);
  Exit worst = Exit::done;
  for (const json::value& problem : reply.at("problems").as_array()) {
    worst = std::max(worst, print_inspection(problem, options.json));
    if (options.json) continue;
    if (!problem.at("ok").as_bool()) {
      print(paint(field(problem, "name") + ": not added", Colour::red));
    } else {
      print(
          fmt::format("{}: version {}, {} tests; {}", field(problem, "id"),
                      field(problem, "version"), field(problem, "tests"),
                      problem.at("published").as_bool()
                          ? "published"
                          : "a draft until `gavel problem publish " + field(problem, "id") + "`"));
    }
  }
  if (options.json) print_json(reply);
  return worst;
}

Exit problem_publish_command(const Options& options) {
  const json::object reply =
      connect().send("PATCH", {"problems", options.problem}, {{"published", !options.withdraw}});
  options.json ? print_json(reply)
               : print(printable(options.problem) +
                       (options.withdraw ? " is a draft again." : " is published."));
  return Exit::done;
}

Exit problem_list_command(const Options& options) {
  const json::object reply = connect().get({"problems"});
  std::vector<std::vector<std::string>> rows{{"ID", "TITLE", "LIMITS", ""}};
  for (const json::value& problem : reply.at("problems").as_array()) {
    rows.push_back({field(problem, "id"), translation(problem.at("titles"), options),
                    limits_of(problem), problem.at("published").as_bool() ? "" : "draft"});
  }
  options.json ? print_json(reply) : print_table(rows);
  return Exit::done;
}

Exit problem_show_command(const Options& options) {
  const json::object problem = connect().get({"problems", options.problem});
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
