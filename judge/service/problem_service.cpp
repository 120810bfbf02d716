#include "judge/service/problem_service.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "judge/base/log.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/prepare.hpp"

namespace gavel {
namespace {

constexpr std::size_t kLongestShownText = 256 * 1024;

constexpr std::size_t kLongestId = 64;

// The nearest thing to `name` that may be an id.
std::string id_from(const std::string& name) {
  std::string id;
  for (const char letter : printable(name)) {
    const bool allowed = std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
                         (letter & 0x80) != 0 || letter == '_';
    if (allowed || !id.empty()) id += allowed ? letter : '-';
  }
  return id.empty() ? "problem" : replaced(excerpt(id, kLongestId), "...", "");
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
    if (parts.size() == 3 && parts[0] == "statement/problem" && parts[2] != "pdf") {
      statements[printable(parts[1])] = text_of(files, blob);
    }
  }
  json::array& samples = view["samples"].emplace_array();
  for (const Test& test : problem->tests) {
    // An interactor's input is not what the program reads.
    if (test.feedback != Feedback::always || problem->interactor) continue;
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

json::object ProblemService::add_one(const User& user, const Upload& upload, Workshop& workshop,
                                     const FoundProblem& found, std::set<std::string>& ids) const {
  std::string id;
  const auto choose_id = [&](const Package& package) {
    id = upload.id.empty() ? id_from(package.name) : upload.id;
    if (!ids.insert(id).second) throw Error("two problems of this upload are named " + id);
    const auto old = problems_.find(id);
    const std::string& uuid = package.problem.uuid;
    if (old && upload.id.empty() && old->uploader != user.id &&
        (uuid.empty() || uuid != problems_.version(old->version_id)->uuid)) {
      throw Error(fmt::format(
          "someone else's problem is named {0}; choose another --id, or replace it with --id {0}",
          id));
    }
  };
  const Inspection inspection = inspect(workshop, found, {choose_id, {}, upload.ignore_labels});
  json::object view = inspection_view(inspection);
  if (!inspection.ok) return view;
  const store::ProblemEntry entry = save(id, *inspection.problem, user.id, upload.publish);
  log_info("problem_added", {{"problem", id}, {"version", entry.version}, {"user", user.name}});
  for (const auto& field : summary(entry)) view[field.key()] = field.value();
  return view;
}

json::object ProblemService::add(const User& user, const Upload& upload) const {
  check_may_add(user);
  if (!upload.id.empty() && id_from(upload.id) != upload.id) {
    throw Error(
        fmt::format("`{}` cannot be a problem's id; choose up to {} letters, digits, - or _",
                    excerpt(upload.id, 80), kLongestId));
  }
  const Site& site = pool_.site();
  const std::vector<FoundProblem> found =
      find_problems(Tree(upload.archive, site.store.scratch(), upload.label), site.store,
                    site.config, upload.overrides);
  if (found.size() > 1 && !upload.id.empty()) {
    throw Error(
        fmt::format("{} holds {} problems, which cannot share one id", upload.label, found.size()));
  }
  const std::pair key(user.id, upload.ticket);
  const std::shared_ptr<void> forget(nullptr, [&](void*) {
    const std::lock_guard lock(mutex_);
    stages_.erase(key);
  });
  json::array results;
  std::set<std::string> ids;
  for (const FoundProblem& one : found) {
    Workshop workshop(pool_, [&](const Stage& stage) {
      const std::lock_guard lock(mutex_);
      stages_[key] = {one.name + ": " + stage.name, stage.done, stage.total};
    });
    results.emplace_back(add_one(user, upload, workshop, one, ids));
  }
  return {{"problems", results}};
}

json::object ProblemService::progress(const User& user, const std::string& ticket) const {
  const std::lock_guard lock(mutex_);
  const auto found = stages_.find({user.id, ticket});
  const Stage stage = found == stages_.end() ? Stage{"uploading", 0, 1} : found->second;
  return {{"stage", printable(stage.name)}, {"done", stage.done}, {"total", stage.total}};
}

void ProblemService::load_one_bundled(const fs::path& path) const {
  const std::string id = path.filename();
  try {
    if (const auto entry = problems_.find(id); entry && entry->uploader != 0) return;
    const Site& site = pool_.site();
    Package package =
        read_only_problem(Tree(path, site.store.scratch(), path), site.store, site.config);
    Workshop workshop(pool_);
    save(id, prepare(workshop, package), std::nullopt, true);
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
