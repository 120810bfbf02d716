#include <fmt/core.h>

#include "judge/cli/inspection_printer.hpp"
#include "judge/cli/machine.hpp"
#include "judge/cli/places.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/discover.hpp"
#include "judge/problem/export/export.hpp"
#include "judge/problem/prepare.hpp"
#include "judge/problem/skeleton.hpp"
#include "judge/service/views.hpp"

namespace gavel::cli {

Exit problem_new_command(const Options& options) {
  const std::vector<std::string> files = write_skeleton(options.package);
  if (options.json) {
    print_json({{"files", texts_view(files)}});
    return Exit::done;
  }
  for (const std::string& file : files)
    print(printable((fs::path(options.package) / file).native()));
  print(fmt::format("Edit these, then run `gavel problem verify {}`.", printable(options.package)));
  return Exit::done;
}

Exit problem_export_command(const Options& options) {
  const Config config = load_config(options);
  const FileStore store(cache_folder());
  Machine machine(config, store, places_of({options.package}), local_workers(config));
  Workshop workshop(machine.pool(), options.json ? Workshop::Watcher() : show_stage);
  Package package = read_only_problem(Tree(options.package, store.scratch(), options.package),
                                      store, config, parse_overrides(options.overrides));
  Problem problem = prepare(workshop, package);
  if (options.for_bapctools) suit_bapctools(problem, store);
  const std::vector<std::string> losses =
      export_package(package, problem, store, config.languages, options.output);
  options.json ? print_json({{"tests", problem.tests.size()}, {"warnings", texts_view(losses)}})
               : print(fmt::format("Wrote {}, with {} tests.", printable(options.output),
                                   problem.tests.size()));
  for (const std::string& loss : losses) warn(loss);
  return Exit::done;
}

}  // namespace gavel::cli
