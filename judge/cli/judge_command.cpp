#include "judge/cli/inspection_printer.hpp"
#include "judge/cli/machine.hpp"
#include "judge/cli/places.hpp"
#include "judge/cli/report_printer.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/explain/explain.hpp"
#include "judge/grading/compile.hpp"
#include "judge/grading/pipeline.hpp"
#include "judge/problem/discover.hpp"
#include "judge/problem/prepare.hpp"
#include "judge/service/views.hpp"

namespace gavel::cli {

Exit judge_command(const Options& options) {
  const Config config = load_config(options);
  const FileStore store(cache_folder());
  // The machine may restart the command, so nothing before it reads a pipe or unpacks a file.
  Machine machine(config, store, places_of({options.package}), local_workers(config));
  const std::string source = read_source(options);
  const Language& language = config.languages.choose(options.language, options.source);
  Package package = read_only_problem(Tree(options.package, store.scratch(), options.package),
                                      store, config, parse_overrides(options.overrides));
  admit(package.problem, language, source);

  Workshop workshop(machine.pool(), options.json ? Workshop::Watcher() : show_stage);
  const Problem problem = prepare(workshop, package);
  if (!options.json) show_status("");
  const std::string name = problem.supplements.empty() ? "" : fs::path(options.source).filename();
  for (const std::string& warning : package.warnings) warn(warning);

  if (!options.json) show_status("compiling");
  ReportPrinter printer(options.json);
  Report report;
  const Source program = single_file(store, language, source, name);
  machine.pool().run([&](Worker& worker) {
    report = judge(worker, {problem, program, options.all},
                   [&](const TestResult& test) { printer.add_test(test_view(test, kStaff)); });
  });
  json::object view = report_view(report, kStaff);
  if (options.explain) {
    if (!problem.probing)
      warn(
          "the package's gavel.yaml has no `explain`, so there are no inputs to search or to time");
    const std::vector<Study> studies = studies_for(problem, language, report.verdict, true);
    std::vector<json::object> parts(studies.size());
    workshop.for_each("explaining", parts.size(), [&](Worker& worker, std::size_t index) {
      parts[index] = explain(worker, problem, program, report, studies[index]);
    });
    json::object explanation;
    for (json::object& part : parts) add_fields(explanation, std::move(part));
    if (!explanation.empty()) view["explanation"] = std::move(explanation);
  }
  return printer.finish(view);
}

}  // namespace gavel::cli
