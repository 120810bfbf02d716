#include "judge/service/problem_service.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "judge/base/log.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/icpc/reader.hpp"
#include "judge/problem/prepare.hpp"

namespace gavel {
namespace {

constexpr std::size_t kLongestShownText = 256 * 1024;

void check_id(const std::string& id) {
  const auto allowed = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter >= 0x80 || letter == '-' || letter == '_';
  };
  if (id.empty() || id.size() > 64 || id[0] == '-' || !std::ranges::all_of(id, allowed) ||
      printable(id) != id) {
    throw Error(
        fmt::format("`{}` cannot be a problem's id; choose 1 to 64 letters, digits, - or _ "
                    "with --id",
                    excerpt(id, 80)));
  }
}

std::string text_of(const FileStore& files, const Blob& blob) {
  const Mapping content = files.map(blob);
  return printable(
      replaced(excerpt(without_byte_order_mark(content.text()), kLongestShownText), "\r\n", "\n"));
}

}  // namespace

store::ProblemEntry ProblemService::find(const User& user, const std::string& id) const {
  const auto entry = problems_.find(id);
  if (!entry || (!entry->published && !user.is_staff())) {
    throw Error(fmt::format("there is no problem `{}`", excerpt(id, 80)), Error::Kind::not_found);
  }
  return *entry;
}

json::object ProblemService::summary(const store::ProblemEntry& entry) const {
  const auto problem = problems_.version(entry.version_id);
  json::object titles;
  for (const auto& [language, title] : problem->titles)
    titles[printable(language)] = printable(title);
  return {{"id", entry.id},
          {"version", entry.version},
          {"published", entry.published},
          {"titles", titles},
          {"keywords", texts_view(problem->keywords)},
          {"limits", limits_view(problem->limits.run)},
          {"tests", problem->tests.size()}};
}

json::object ProblemService::list(const User& user) const {
  json::array found;
  for (const store::ProblemEntry& entry : problems_.list()) {
    if (entry.published || user.is_staff()) found.emplace_back(summary(entry));
  }
  return {{"problems", found}};
}

json::object ProblemService::show(const User& user, const std::string& id) const {
  const store::ProblemEntry entry = find(user, id);
  const auto problem = problems_.version(entry.version_id);
  const FileStore& files = pool_.site().store;
  json::object view = summary(entry);

  json::object& factors = view["time_factors"].emplace_object();
  for (const auto& [language, factor] : problem->limits.time_factors) {
    factors[language] = points_view(factor);
  }
  json::object& statements = view["statements"].emplace_object();
  for (const auto& [path, blob] : problem->documents) {
    const std::vector<std::string> parts = split(path, ".");
    if (parts.size() == 3 && parts[0] == "statement/problem" &&
        (parts[2] == "md" || parts[2] == "tex")) {
      statements[printable(parts[1])] = text_of(files, blob);
    }
  }
  json::array& samples = view["samples"].emplace_array();
  for (const Test& test : problem->tests) {
    if (test.feedback != Feedback::always) continue;
    samples.push_back({{"name", printable(test.name)},
                       {"input", text_of(files, test.input)},
                       {"answer", text_of(files, test.answer)}});
  }
  return view;
}

void ProblemService::check_may_add(const User& user) {
  if (user.role < Role::instructor) {
    throw Error("only instructors and admins may add problems", Error::Kind::forbidden);
  }
}

store::ProblemEntry ProblemService::save(const std::string& id, const Problem& problem,
                                         std::optional<std::int64_t> uploader, bool publish) const {
  if (!problems_.is_latest(id, problem)) pool_.site().store.flush();
  return problems_.save(id, problem, uploader, publish);
}

json::object ProblemService::add(const User& user, const Upload& upload) const {
  check_may_add(user);
  const Site& site = pool_.site();
  const Tree tree(upload.archive, site.store.scratch(), upload.label);
  const std::string id = upload.id.empty() ? tree.name() : upload.id;
  check_id(id);
  Package package = read_icpc_package(tree, site.store, site.config.languages);
  if (const auto old = problems_.find(id);
      old && upload.id.empty() && old->uploader != user.id &&
      (package.problem.uuid.empty() ||
       package.problem.uuid != problems_.version(old->version_id)->uuid)) {
    throw Error(
        fmt::format(
            "someone else's problem is named {0}; choose another --id, or replace it with --id {0}",
            id),
        Error::Kind::conflict);
  }
  const Problem problem = prepare(pool_, package);
  if (const auto invalid = invalid_inputs(pool_, package, problem); !invalid.empty()) {
    throw Error(invalid[0] +
                (invalid.size() > 1 ? fmt::format("\n(and {} more)", invalid.size() - 1) : ""));
  }
  const store::ProblemEntry entry = save(id, problem, user.id, upload.publish);
  log_info("problem_added", {{"problem", id}, {"version", entry.version}, {"user", user.name}});
  json::object view = summary(entry);
  view["warnings"] = texts_view(package.warnings);
  return view;
}

void ProblemService::load_one_bundled(const fs::path& path) const {
  const std::string id = path.filename();
  try {
    if (const auto entry = problems_.find(id); entry && entry->uploader != 0) return;
    const Site& site = pool_.site();
    Package package = read_icpc_package(Tree(path, site.store.scratch(), path), site.store,
                                        site.config.languages);
    save(id, prepare(pool_, package), std::nullopt, true);
  } catch (const std::runtime_error& error) {
    log_error("bundled_problem_failed", {{"problem", id}, {"cause", error.what()}});
  }
}

void ProblemService::load_bundled(const fs::path& folder) const {
  if (!fs::is_directory(folder)) {
    log_warning("bundled_problems_missing", {{"folder", folder.native()}});
    return;
  }
  // All at once, so that one's compiling fills the gaps in another's.
  std::vector<std::future<void>> loading;
  for (const fs::path& path : std::vector<fs::path>(fs::directory_iterator(folder), {})) {
    loading.push_back(std::async(std::launch::async, [this, path] { load_one_bundled(path); }));
  }
  for (std::future<void>& one : loading) one.get();
}

}  // namespace gavel
