// Compiles each C++ and Java source beneath the given folders with and without the shortcuts, and
// lists those whose diagnostics or products differ by a byte.

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cstdio>

#include "judge/base/log.hpp"
#include "judge/grading/compile.hpp"
#include "judge/grading/headers.hpp"
#include "judge/grading/pool.hpp"
#include "tests/support/package.hpp"
#include "tests/support/site.hpp"

namespace gavel::testing {
namespace {

Language without_shortcuts(Language language) {
  language.precompile.reset();
  std::erase_if(language.compile, [](const std::string& argument) {
    return argument.starts_with("-XX:SharedArchiveFile");
  });
  // Under the same identity, it would be given the other's program from the cache.
  language.toolchain.emplace_back("/usr/bin/env");
  return language;
}

Files products(Worker& worker, const Language& language, std::string_view text) {
  const Compiled compiled = compile(worker, language, single_file(worker.store(), language, text),
                                    ProblemLimits().compile);
  Files files{{"", compiled.account.log}};
  if (!compiled.program) return files;
  const fs::path folder = worker.store().root() / compiled.program->folder;
  for (const auto& file : fs::recursive_directory_iterator(folder)) {
    if (file.is_directory()) continue;
    files[file.path().lexically_relative(folder)] = Mapping(file.path()).text();
  }
  return files;
}

bool takes_shortcut(Worker& worker, const Language& language, std::string_view text) {
  if (!language.precompile) return true;
  std::optional<std::string> header;
  for (int sighting = 0; sighting < kSightingsForAtOnce; ++sighting) {
    header = header_for(worker, language, language.identity(), text);
  }
  return header.has_value();
}

bool all_agree(const std::vector<fs::path>& folders) {
  std::vector<fs::path> sources;
  for (const fs::path& folder : folders) {
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
      const fs::path& file = entry.path();
      if (file.extension() == ".cpp" || file.extension() == ".java") sources.push_back(file);
    }
  }
  const Site site = make_site();
  Pool pool(site, Processors().cores);
  std::atomic<int> compared = 0;
  std::atomic<int> different = 0;
  pool.for_each(sources.size(), [&](Worker& worker, std::size_t index) {
    const Language& language = site.config.languages.choose("", sources[index]);
    const std::string text = read_file(sources[index], kLargestSource);
    if (!takes_shortcut(worker, language, text)) return;
    ++compared;
    if (products(worker, language, text) != products(worker, without_shortcuts(language), text)) {
      ++different;
      fmt::print("{} differs\n", sources[index].native());
    }
  });
  fmt::print("{} sources, {} with a shortcut, {} different\n", sources.size(), compared.load(),
             different.load());
  return compared > 0 && different == 0;
}

}  // namespace
}  // namespace gavel::testing

int main(int argc, char** argv) {
  try {
    gavel::testing::shared().cgroups.restart_if_delegation_helps();
    gavel::start_logging(gavel::LogLevel::warning);
    return gavel::testing::all_agree({argv + 1, argv + argc}) ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
