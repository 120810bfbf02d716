#include <fmt/core.h>

#include "judge/cli/explanation_printer.hpp"
#include "judge/cli/inspection_printer.hpp"
#include "judge/cli/machine.hpp"
#include "judge/cli/places.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/explain/strength.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/discover.hpp"
#include "judge/problem/prepare.hpp"
#include "judge/problem/prober.hpp"
#include "judge/service/views.hpp"

namespace gavel::cli {

Exit problem_strength_command(const Options& options) {
  const Config config = load_config(options);
  const FileStore store(cache_folder());
  Machine machine(config, store, places_of({options.package}), local_workers(config));
  Package package = read_only_problem(Tree(options.package, store.scratch(), options.package),
                                      store, config, parse_overrides(options.overrides));
  Workshop workshop(machine.pool(), options.json ? Workshop::Watcher() : show_stage);
  const Problem problem = prepare(workshop, package);
  const std::vector<Mutant> mutants = reference_mutants(store, problem);
  machine.pool().run([&](Worker& worker) { check_solver(worker, problem); });

  json::array suspects(mutants.size());
  workshop.for_each("trying mutants", mutants.size(), [&](Worker& worker, std::size_t index) {
    const Mutant& mutant = mutants[index];
    json::object row =
        examine_suspect(worker, problem, mutant_source(store, problem, mutant.source));
    add_fields(row, {{"line", mutant.line},
                     {"before", printable(mutant.before)},
                     {"after", printable(mutant.after)}});
    suspects[index] = std::move(row);
  });

  const json::object view = strength_view(suspects);
  const json::array& holes = view.at("holes").as_array();
  if (options.json) {
    print_json(view);
  } else {
    for (const json::value& hole : holes) {
      print(paint(fmt::format("Line {} passes every test when it is changed", field(hole, "line")),
                  Colour::bold));
      print(fmt::format("  from {}\n  to   {}", field(hole, "before"), field(hole, "after")));
      print_counterexample(hole.at("counterexample"));
    }
    const json::value& counts = view.at("counts");
    print(paint(
        fmt::format("{} mutants: {} caught, {} not shown wrong, {} did not compile; holes: {}",
                    mutants.size(), field(counts, "caught"), field(counts, "unshaken"),
                    field(counts, "broken"), holes.size()),
        holes.empty() ? Colour::green : Colour::red));
  }
  return holes.empty() ? Exit::done : Exit::rejected;
}

}  // namespace gavel::cli
