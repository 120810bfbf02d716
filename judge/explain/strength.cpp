#include "judge/explain/strength.hpp"

#include "judge/explain/explain.hpp"
#include "judge/grading/pipeline.hpp"
#include "judge/model/error.hpp"

namespace gavel {
namespace {

namespace json = boost::json;

// Small inputs first, since they are cheap and make the better tests.
std::optional<Counterexample> find_hole(Worker& worker, const Problem& problem,
                                        const Source& source) {
  using std::chrono::seconds;
  constexpr int kAfterExplanations = Search().rounds;
  bool searched = false;
  for (const Search& search : {Search{seconds(3), KiB(32), kAfterExplanations, 24},
                               Search{seconds(5), MiB(64), kAfterExplanations, 1}}) {
    const Findings found = search_counterexample(worker, problem, source, search);
    if (found.smallest) return found.smallest;
    searched = searched || found.largest_size > 0 || found.faults == 0;
  }
  if (!searched) throw Error("the generator gave no input that could be used");
  return std::nullopt;
}

}  // namespace

std::vector<Mutant> reference_mutants(const FileStore& store, const Problem& problem) {
  if (!problem.probing) throw Error("this problem names no generator for explanations");
  const Source& solver = problem.probing->programs.at(problem.probing->solver);
  return mutants_of(store.map(solver.files.at(solver.entry)).text(), solver.language, kMostMutants);
}

Source mutant_source(const FileStore& store, const Problem& problem, std::string_view text) {
  Source source = problem.probing->programs.at(problem.probing->solver);
  source.files[source.entry] = store.put(text);
  return source;
}

json::object examine_suspect(Worker& worker, const Problem& problem, const Source& source) {
  Problem unscored = problem;  // so that it stops at the first failure
  unscored.scored = false;
  const Report report = judge(worker, {unscored, source});
  if (report.verdict == Verdict::JE) throw Error(report.fault);
  if (report.verdict != Verdict::AC) {
    return {{"outcome", report.verdict == Verdict::CE ? "broken" : "caught"}};
  }
  const auto hole = find_hole(worker, problem, source);
  if (!hole) return {{"outcome", "unshaken"}};
  const Blob& input = hole->test.input;
  return {{"outcome", "hole"},
          {"counterexample", counterexample_view(worker.store(), *hole)},
          {"input", {{"hash", input.hash}, {"size", input.size.count}}}};
}

json::object strength_view(const json::array& suspects) {
  json::object counts{{"broken", 0}, {"caught", 0}, {"unshaken", 0}, {"hole", 0}, {"failed", 0}};
  json::array holes;
  std::size_t done = 0;
  for (const json::value& suspect : suspects) {
    if (!suspect.as_object().contains("outcome")) continue;
    ++done;
    ++counts.at(suspect.at("outcome").as_string()).as_int64();
    if (suspect.at("outcome") == "hole") holes.push_back(suspect);
  }
  return {{"total", suspects.size()}, {"done", done}, {"counts", counts}, {"holes", holes}};
}

}  // namespace gavel
