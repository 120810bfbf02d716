#include "judge/store/problem_json.hpp"

#include "judge/store/described.hpp"

// These names are stored. Renaming a field takes a migration.
namespace gavel {

BOOST_DESCRIBE_ENUM(CompareMode, icpc, tokens, lines, exact)
BOOST_DESCRIBE_ENUM(Convention, kattis, testlib, testlib_fraction, testlib_percent, hustoj,
                    hustoj_percent, qduoj, syzoj, lemon)
BOOST_DESCRIBE_ENUM(Aggregation, pass_fail, sum, min, max, average, grader)
BOOST_DESCRIBE_ENUM(Acceptance, first_error, worst_error, always)
BOOST_DESCRIBE_ENUM(Feedback, never, after_failing, always)
BOOST_DESCRIBE_STRUCT(Source, (), (language, files, entry))
BOOST_DESCRIBE_STRUCT(JuryProgram, (), (source, convention))
BOOST_DESCRIBE_STRUCT(Supplement, (), (files, before, after))
BOOST_DESCRIBE_STRUCT(ProblemLimits, (), (run, compile, checker, code, time_factors))
BOOST_DESCRIBE_STRUCT(Group, (),
                      (name, parent, aggregation, max_score, requires_pass, counts,
                       stops_at_failure, acceptance, accept_if_any, reject_score, grader_arguments))
BOOST_DESCRIBE_STRUCT(Test, (),
                      (name, group, input, answer, points, arguments, checker_arguments, files,
                       time, memory, feedback, hint))
BOOST_DESCRIBE_STRUCT(Probing, (),
                      (programs, generator, solver, validators, validator_arguments, calls,
                       timed_calls, witnesses, smallest, largest))
BOOST_DESCRIBE_STRUCT(Problem, (),
                      (uuid, titles, keywords, documents, languages, limits, input_file,
                       output_file, supplements, compare, checker, interactor, passes, scored,
                       open_scores, grader, groups, tests, probing))

namespace json = boost::json;

std::string store::encode(const Problem& problem) {
  return json::serialize(json::value_from(problem));
}

Problem store::decode_problem(const std::string& text) {
  return json::value_to<Problem>(parse_raw_json(text));
}

std::vector<Blob> store::blobs_in(const std::string& text) {
  const json::value root = parse_raw_json(text);
  std::vector<Blob> blobs;
  for (std::vector<const json::value*> left{&root}; !left.empty();) {
    const json::value& value = *left.back();
    left.pop_back();
    if (value.is_array()) {
      for (const json::value& item : value.get_array()) left.push_back(&item);
    }
    if (!value.is_object()) continue;
    const json::object& object = value.get_object();
    if (object.contains("hash") && object.contains("size") && object.at("size").is_number() &&
        object.at("hash").is_string()) {
      blobs.push_back(json::value_to<Blob>(value));
    }
    for (const auto& member : object) left.push_back(&member.value());
  }
  return blobs;
}

}  // namespace gavel
