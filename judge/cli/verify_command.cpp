#include <fmt/core.h>

#include <algorithm>

#include "judge/cli/inspection_printer.hpp"
#include "judge/cli/machine.hpp"
#include "judge/cli/places.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/model/error.hpp"
#include "judge/service/inspection.hpp"

namespace gavel::cli {
namespace {

void pin_hashes(const fs::path& folder, Package& package, const Problem& problem) {
  if (!fs::is_directory(folder / "generators")) {
    throw Error(folder.native() + ": --write-hashes needs a package's folder with generators/");
  }
  write_file(folder / kHashesFile, hashes_of(package, problem));
  package.hashes.reset();
}

std::vector<FoundProblem> problems_in(const std::string& path, const Site& site,
                                      const Overrides& overrides) {
  try {
    return find_problems(Tree(path, site.store.scratch(), path), site.store, site.config,
                         overrides);
  } catch (const Error& error) {
    return {{path, [error]() -> Package { throw Error(error); }}};
  }
}

}  // namespace

Exit verify_command(const Options& options) {
  const Config config = load_config(options);
  const Overrides overrides = parse_overrides(options.overrides);
  const FileStore store(cache_folder());
  Machine machine(config, store, places_of(options.packages), local_workers(config));
  Workshop workshop(machine.pool(), options.json ? Workshop::Watcher() : show_stage);

  json::array problems;
  Exit worst = Exit::done;
  std::size_t sound = 0;
  for (const std::string& path : options.packages) {
    InspectionSteps steps;
    if (options.write_hashes) steps.after_preparing = std::bind_front(pin_hashes, path);
    for (const FoundProblem& found : problems_in(path, workshop.site(), overrides)) {
      problems.emplace_back(inspection_view(inspect(workshop, found, steps)));
      const Exit exit = print_inspection(problems.back(), options.json);
      worst = std::max(worst, exit);
      if (exit == Exit::done) ++sound;
    }
  }
  if (options.json) {
    print_json({{"problems", problems}});
  } else {
    print(paint(fmt::format("{} of {} verified", sound, problems.size()),
                worst == Exit::done ? Colour::green : Colour::red));
  }
  // In a set, a problem that cannot be read is one more that fails.
  return problems.size() > 1 ? std::min(worst, Exit::rejected) : worst;
}

}  // namespace gavel::cli
