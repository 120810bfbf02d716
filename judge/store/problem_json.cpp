#include "judge/store/problem_json.hpp"

#include <boost/describe.hpp>
#include <boost/json.hpp>

// Times are in microseconds and sizes in bytes.
namespace boost::json {

void tag_invoke(value_from_tag, value& out, const gavel::Duration& time) {
  out = time.count();
}

gavel::Duration tag_invoke(value_to_tag<gavel::Duration>, const value& in) {
  return gavel::Duration(in.as_int64());
}

}  // namespace boost::json

// These names are stored. Renaming a field takes a migration.
namespace gavel {

BOOST_DESCRIBE_ENUM(CompareMode, icpc, tokens, lines, exact)
BOOST_DESCRIBE_ENUM(Convention, kattis, testlib, testlib_fraction, testlib_percent, hustoj,
                    hustoj_percent, qduoj, syzoj, lemon)
BOOST_DESCRIBE_ENUM(Aggregation, pass_fail, sum, min, max, average, grader)
BOOST_DESCRIBE_ENUM(Acceptance, first_error, worst_error, always)
BOOST_DESCRIBE_ENUM(Feedback, never, after_failing, always)
BOOST_DESCRIBE_STRUCT(Blob, (), (hash, size))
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
BOOST_DESCRIBE_STRUCT(Allowance, (), (time, memory, output))

namespace json = boost::json;

void tag_invoke(json::value_from_tag, json::value& out, const Bytes& size) {
  out = size.count;
}

Bytes tag_invoke(json::value_to_tag<Bytes>, const json::value& in) {
  return {in.as_int64()};
}

std::string store::encode(const Problem& problem) {
  return json::serialize(json::value_from(problem));
}

Problem store::decode_problem(const std::string& text) {
  // A file's name is kept as it was, even if it is not UTF-8.
  json::parse_options options;
  options.allow_invalid_utf8 = true;
  return json::value_to<Problem>(json::parse(text, {}, options));
}

}  // namespace gavel
