#include "judge/grading/build.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include "judge/base/hash.hpp"
#include "judge/model/text.hpp"
#include "sandbox/client/folder.hpp"

namespace gavel {
namespace {

using namespace std::chrono_literals;

// Beside a build's files. A compiler's warnings belong to every submission of the same source.
constexpr const char* kLogFile = ".log";
// A compiler and a linker spend a fifth of their time on page faults, unless the heap has huge
// pages.
constexpr const char* kLargeHeap =
    "GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216:"
    "glibc.malloc.mmap_threshold=33554432";
constexpr Allowance kOwnAllowance{600s, MiB(4096), MiB(512)};

std::string files_limit(const Allowance& allowance) {
  return fmt::format("wrote more than the limit of {}; is a huge array initialised?",
                     in_words(allowance.output));
}

std::optional<std::string> limit_passed(const Run& run, const Allowance& allowance) {
  using sandbox::Limit;
  const Limit limit = run.usage.exceeded;
  if (limit == Limit::cpu || limit == Limit::wall) {
    return "took longer than the time limit of " + in_words(allowance.time);
  }
  if (limit == Limit::memory || run.usage.allocation_refused) {
    return "needed more than the memory limit of " + in_words(allowance.memory);
  }
  // A compiler deletes its output when a write fails, so only its words are left to go by.
  for (const char* words : {"No space left on device", "File size limit exceeded"}) {
    if (run.log.find(words) != std::string::npos) return files_limit(allowance);
  }
  return std::nullopt;
}

// A compiler's driver only says so, when something outside has killed one of its programs. This is
// not for every run: a checker may repeat a student's words.
bool lost_a_child(const Run& run) {
  return run.usage.died() && run.usage.exceeded == sandbox::Limit::none &&
         run.log.find("Killed") != std::string::npos;
}

void save(const fs::path& path, const Fd& content) {
  make_folder(path.parent_path());
  write_file(path, stream_of(content), 0555);
}

// Gives false if the files are too large.
bool copy_products(const Fd& from, const Recipe& recipe, Bytes room, const fs::path& to) {
  sandbox::for_each_regular_file(from, [&](const std::string& path, const Fd& file, Bytes size) {
    if (recipe.files.contains(path) || path == kLogFile) return;
    room = room - size;
    if (room >= Bytes{}) save(to / path, file);
  });
  return room >= Bytes{};
}

}  // namespace

std::string Recipe::key() const {
  std::vector<std::string> parts{"build", toolchain, key_of(command)};
  for (const auto& [name, blob] : files) parts.insert(parts.end(), {name, blob.hash});
  for (const sandbox::Mount& mount : mounts) parts.insert(parts.end(), {mount.to, mount.from});
  return key_of(parts);
}

std::optional<Build> find_build(const FileStore& store, const std::string& key) {
  const auto folder = store.find_build(key);
  if (!folder) return std::nullopt;
  return Build{folder, try_read_at(AT_FDCWD, store.root() / *folder / kLogFile).value_or("")};
}

Build run_recipe(Worker& worker, const Recipe& recipe, const Allowance& allowance,
                 const std::string& key) {
  const FileStore& store = worker.store();
  const TempFolder scratch(store.scratch());
  const fs::path products = scratch.path() / "build";
  make_folder(products);

  Build build;
  if (!recipe.command.empty()) {
    sandbox::Request request = make_request(recipe.command, allowance);
    request.limits.files = allowance.output;
    request.limits.stack = MiB(64);
    request.mounts = recipe.mounts;
    request.keep_folder = true;
    request.huge_pages = true;
    request.environment.emplace_back(kLargeHeap);
    for (const auto& [name, blob] : recipe.files) {
      request.mounts.push_back({store.path_of(blob), fs::path(sandbox::kWorkFolder) / name});
    }
    Run run = worker.run(request, Output::to_log);
    for (int count = 1; count < kRunAttempts && lost_a_child(run); ++count) {
      run = worker.run(request, Output::to_log);
    }
    build.log = run.log;
    if (bytes(run.log.size()) == sandbox::kLogLimit)
      build.log += "\n[the rest of the log is cut]\n";
    if (run.usage.died() || run.usage.exceeded != sandbox::Limit::none) {
      build.limit_passed = limit_passed(run, allowance);
      return build;
    }
    if (!copy_products(run.folder, recipe, allowance.output, products)) {
      build.limit_passed = files_limit(allowance);
      return build;
    }
  }
  for (const auto& [name, blob] : recipe.files) save(products / name, store.open(blob));
  if (!build.log.empty()) write_file(products / kLogFile, build.log);
  build.folder = store.keep_build(key, products);
  return build;
}

std::optional<Build> build_own(Worker& worker, const Recipe& recipe, bool wait) {
  const std::string key = recipe.key();
  if (auto cached = find_build(worker.store(), key)) return cached;
  const Fd lock = worker.store().lock(key, wait);
  if (!lock) return std::nullopt;
  if (auto cached = find_build(worker.store(), key)) return cached;
  Build build = run_recipe(worker, recipe, kOwnAllowance, key);
  if (!build.folder) {
    throw std::runtime_error(fmt::format("`{}` failed: {}", joined(recipe.command, " "),
                                         build.limit_passed.value_or(excerpt(build.log, 2000))));
  }
  return build;
}

}  // namespace gavel
