#include "judge/grading/headers.hpp"

#include <algorithm>

#include "judge/base/hash.hpp"
#include "judge/base/log.hpp"
#include "judge/base/tidy.hpp"
#include "judge/grading/build.hpp"
#include "judge/grading/includes.hpp"
#include "judge/grading/pool.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr std::size_t kMostIncludes = 40;
constexpr int kSightingsForIdleTime = 2;
// One that only lengthens another saves much less.
constexpr int kSightingsToLengthenAtOnce = 20;
constexpr std::size_t kKeptSightings = 2000;
constexpr Bytes kRoomToBuild = MiB(512);
constexpr const char* kLearned = "learned headers";

using Includes = std::vector<std::string>;

// The source includes each again, which only a standard header is sure to make harmless.
bool is_standard(const std::string& name) {
  constexpr std::string_view kOthers =
      " assert.h bits/stdc++.h ctype.h float.h inttypes.h limits.h malloc.h math.h memory.h "
      "stdbool.h stdint.h stdio.h stdlib.h string.h time.h ";
  return (!name.empty() &&
          name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos) ||
         (name.find(' ') == std::string::npos &&
          kOthers.find(" " + name + " ") != std::string_view::npos);
}

std::string text_of(const Includes& includes) {
  std::string text;
  for (const std::string& name : includes) text += "#include <" + name + ">\n";
  return text;
}

// Does not store its file.
Recipe recipe_for(const Language& language, const std::string& identity, const Includes& includes) {
  const std::string text = text_of(includes);
  return {identity,
          {{kPrecompiledFile, {hash_of(text), bytes(text.size())}}},
          language.precompile->command};
}

// Removes those that have gone unused for longest. A compile that loses its header is done again.
void keep_within_cap(const Worker& worker, const std::string& newest) {
  const FileStore& store = worker.store();
  const Fd lock = store.lock(hash_of(kLearned), true);
  std::vector<std::string> kept = split(store.recall(hash_of(kLearned)).value_or(""));
  if (std::ranges::count(kept, newest) == 0) kept.push_back(newest);
  std::vector<fs::path> folders;
  folders.reserve(kept.size());
  for (const std::string& folder : kept) folders.push_back(store.root() / folder);
  trim(store, folders, worker.config().learned_headers);
  std::erase_if(kept,
                [&](const std::string& folder) { return !fs::exists(store.root() / folder); });
  store.remember(hash_of(kLearned), joined(kept, " "));
}

// Gives nothing while another worker builds it, or if it cannot be built: it is only a shortcut.
std::optional<std::string> precompile(Worker& worker, const Language& language,
                                      const std::string& identity, const Includes& includes) {
  const Recipe recipe = recipe_for(language, identity, includes);
  try {
    if (const auto folder = worker.store().find_build(recipe.key())) return folder;
    if (!worker.store().has_room(kRoomToBuild)) return std::nullopt;
    worker.store().put(text_of(includes));
    const auto build = build_own(worker, recipe, false);
    if (!build) return std::nullopt;
    log_info("precompiled", {{"language", language.id}, {"headers", joined(includes, " ")}});
    if (includes != Includes{language.precompile->header}) keep_within_cap(worker, *build->folder);
    return worker.store().find_build(recipe.key());
  } catch (const std::runtime_error& error) {
    log_warning("precompile_failed", {{"language", language.id}, {"cause", error.what()}});
    return std::nullopt;
  }
}

// Gives how often it is among the latest sightings of any. It starts again at `enough`, so that a
// header which fails to build is not tried for every source.
int count_sighting(const FileStore& store, const std::string& recipe, int enough) {
  const std::string key = hash_of("sightings of headers");
  const Fd lock = store.lock(key, true);
  std::vector<std::string> seen = split(store.recall(key).value_or(""));
  const std::string mark = seen.emplace_back(recipe.substr(0, 8));
  const auto count = static_cast<int>(std::ranges::count(seen, mark));
  if (count >= enough) std::erase(seen, mark);
  if (seen.size() > kKeptSightings) seen.erase(seen.begin());
  store.remember(key, joined(seen, " "));
  return count;
}

}  // namespace

std::optional<std::string> header_for(Worker& worker, const Language& language,
                                      const std::string& identity, std::string_view source) {
  Includes includes = leading_includes(source);
  includes.erase(std::ranges::find_if_not(includes, is_standard), includes.end());
  includes.resize(std::min(includes.size(), kMostIncludes));
  // Nothing that follows it adds anything.
  const auto usual = std::ranges::find(includes, language.precompile->header);
  if (usual != includes.end()) includes.erase(usual + 1, includes.end());

  const FileStore& store = worker.store();
  const auto key_for = [&](const Includes& some) {
    return recipe_for(language, identity, some).key();
  };
  Includes fitting = includes;
  std::optional<std::string> folder;
  while (!fitting.empty() && !(folder = store.find_build(key_for(fitting)))) fitting.pop_back();

  const int enough = folder ? kSightingsToLengthenAtOnce : kSightingsForAtOnce;
  int sightings = 0;
  for (; includes != fitting && worker.config().learned_headers > Bytes(); includes.pop_back()) {
    sightings = count_sighting(store, key_for(includes), enough);
    if (sightings >= kSightingsForIdleTime) break;
  }
  if (sightings >= enough) {
    if (auto built = precompile(worker, language, identity, includes)) return built;
  } else if (sightings == kSightingsForIdleTime && worker.pool() != nullptr &&
             worker.pool()->has_idle_time()) {
    worker.pool()->when_idle([&language, identity, includes](Worker& idle) {
      precompile(idle, language, identity, includes);
    });
  }
  return folder;
}

void precompile_usual_header(Worker& worker, const Language& language,
                             const std::string& identity) {
  precompile(worker, language, identity, {language.precompile->header});
}

}  // namespace gavel
