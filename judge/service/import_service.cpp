#include "judge/service/import_service.hpp"

#include <fmt/core.h>

#include <boost/json/parse.hpp>
#include <future>

#include "judge/base/log.hpp"
#include "judge/markup/statement.hpp"
#include "judge/model/error.hpp"
#include "judge/model/names.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/prepare.hpp"
#include "judge/problem/prober.hpp"
#include "judge/service/audit.hpp"

namespace gavel {

void ImportService::check_may_take(const Caller& user, const std::string& id, const Upload& upload,
                                   const std::string& uuid) const {
  const auto old = problems_.find(id);
  if (!old) return;
  if (!access_.may_change(user, *old)) {
    throw Error(fmt::format("someone else's problem is named {}; choose another id", id));
  }
  if (upload.id.empty() && old->owner != user.id &&
      (uuid.empty() || uuid != problems_.version(old->version_id)->uuid)) {
    throw Error(fmt::format(
        "someone else's problem is named {0}; choose another id, or give the id {0} to replace it",
        id));
  }
}

// Tests that a strength check led to are in no package, so a new version would lose them.
void ImportService::keep_added_tests(const std::string& id, Problem& problem,
                                     json::array& warnings) const {
  const auto old = problems_.find(id);
  if (!old) return;
  for (const Test& test : problems_.version(old->version_id)->tests) {
    if (!test.name.starts_with(kAddedTest)) continue;
    try {
      pool_.run([&](Worker& worker) { problem = with_test(worker, problem, test.input); });
    } catch (const Error& error) {
      warnings.emplace_back(
          printable(fmt::format("the added test {} is left out: {}", test.name, error.what())));
    }
  }
}

json::object ImportService::add_one(const Caller& user, const Upload& upload, Workshop& workshop,
                                    const FoundProblem& found, std::set<std::string>& ids) const {
  std::string id;
  const auto choose_id = [&](const Package& package) {
    id = upload.id.empty() ? id_from(package.name) : upload.id;
    if (!ids.insert(id).second) throw Error("two problems of this upload are named " + id);
    check_may_take(user, id, upload, package.problem.uuid);
  };
  const Inspection inspection = inspect(workshop, found, {choose_id, {}, upload.ignore_labels});
  json::object view = inspection_view(inspection);
  if (!inspection.ok) return view;
  Problem problem = *inspection.problem;
  keep_added_tests(id, problem, view.at("warnings").as_array());
  // So that no reader waits for a worker to convert LaTeX.
  for (const std::string& language : statement_languages(problem)) {
    render_statement(pool_, problem, language, "");
  }
  if (!problems_.is_latest(id, problem)) pool_.site().store.flush();

  Audited change(database_, user.id, "");
  check_may_take(user, id, upload, problem.uuid);
  const store::ProblemEntry entry = problems_.save(id, problem, user.id, upload.publish);
  problems_.keep_form(id, upload.form);
  change.commit_for(id, "problem_added",
                    {{"problem", id}, {"version", entry.version}, {"published", entry.published}});
  log_info("problem_added", {{"problem", id}, {"version", entry.version}, {"user", user.name}});
  add_fields(view, reader_.summary(entry));
  const auto stale = access_.graded_parts(user, {.problem = id, .stale = true});
  if (!store::search_submissions(database_, stale, 1).empty()) view["stale_verdicts"] = true;
  return view;
}

json::object ImportService::add(const Caller& user, const Upload& upload) {
  if (!upload.id.empty()) check_id(upload.id);
  const Site& site = pool_.site();
  const Tree tree(upload.archive, site.store.scratch(), upload.label);
  if (tree.is_unpacked()) fs::remove(upload.archive);  // or it would be flushed to the disk too
  const std::vector<FoundProblem> found =
      find_problems(tree, site.store, site.config, upload.overrides);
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
  bool all_added = true;
  for (const FoundProblem& one : found) {
    Workshop workshop(pool_, [&](const Stage& stage) {
      const std::lock_guard lock(mutex_);
      stages_[key] = {one.name + ": " + stage.name, stage.done, stage.total};
    });
    all_added &= results.emplace_back(add_one(user, upload, workshop, one, ids)).at("ok").as_bool();
  }
  json::object view{{"problems", results}};
  if (!all_added) view["error"] = "not every problem was added; see `problems`";
  return view;
}

json::object ImportService::write(const Caller& user, const Authored& authored, Upload upload,
                                  bool replacing) {
  check_id(upload.id);
  if (!replacing && problems_.find(upload.id)) {
    throw Error(fmt::format("a problem named {} exists; choose another id", upload.id),
                Error::Kind::conflict);
  }
  const TempFolder folder(pool_.site().store.scratch());
  upload.archive = folder.path() / upload.id;
  upload.label = upload.id;
  write_package(authored, pool_.site().config.languages, upload.archive);
  return add(user, upload);
}

json::object ImportService::form(const Grant& grant) const {
  const std::string form = problems_.form(grant.problem->id);
  if (form.empty()) {
    throw Error("this problem came as a package; upload a new version to change it",
                Error::Kind::not_found);
  }
  json::object view = json::parse(form).as_object();
  view["id"] = grant.problem->id;
  return view;
}

json::object ImportService::progress(const Caller& user, const std::string& ticket) const {
  const std::lock_guard lock(mutex_);
  const auto found = stages_.find({user.id, ticket});
  const Stage stage = found == stages_.end() ? Stage{"uploading", 0, 1} : found->second;
  return {{"stage", printable(stage.name)}, {"done", stage.done}, {"total", stage.total}};
}

json::object ImportService::publish(const Grant& grant, bool published) const {
  Audited change(database_, grant);
  problems_.publish(grant.problem->id, published);
  change.commit_for(grant.problem->id, published ? "problem_published" : "problem_withdrawn",
                    {{"problem", grant.problem->id}});
  return reader_.summary(problems_.find(grant.problem->id).value());
}

void ImportService::load_one_bundled(const fs::path& path) const {
  const std::string id = path.filename();
  try {
    const auto old = problems_.find(id);
    if (old && old->owner != 0) return;
    const Site& site = pool_.site();
    Package package =
        read_only_problem(Tree(path, site.store.scratch(), path), site.store, site.config);
    Workshop workshop(pool_);
    const Problem problem = prepare(workshop, package);
    if (problems_.is_latest(id, problem)) return;
    site.store.flush();
    problems_.save(id, problem, std::nullopt, !old);  // one that was withdrawn stays so
  } catch (const std::runtime_error& error) {
    log_error("bundled_problem_failed", {{"problem", id}, {"cause", error.what()}});
  }
}

void ImportService::load_bundled(const fs::path& folder) const {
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
