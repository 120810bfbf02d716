#include "judge/store/problem_json.hpp"

#include <boost/describe.hpp>
#include <boost/json.hpp>

// These names are stored. Renaming a field takes a migration.
namespace gavel {

BOOST_DESCRIBE_ENUM(CompareMode, icpc, tokens, lines, exact)
BOOST_DESCRIBE_ENUM(Aggregation, pass_fail, sum, min)
BOOST_DESCRIBE_ENUM(Feedback, never, after_failing, always)
BOOST_DESCRIBE_STRUCT(Blob, (), (hash, size))
BOOST_DESCRIBE_STRUCT(Source, (), (language, files, entry))
BOOST_DESCRIBE_STRUCT(ProblemLimits, (), (run, compile, checker, code, time_factors))
BOOST_DESCRIBE_STRUCT(Group, (), (name, max_score, aggregation, requires_pass))
BOOST_DESCRIBE_STRUCT(Test, (),
                      (name, group, input, answer, arguments, checker_arguments, feedback, hint))
BOOST_DESCRIBE_STRUCT(Problem, (),
                      (uuid, titles, keywords, documents, languages, limits, compare, checker,
                       scoring, groups, tests))

namespace json = boost::json;

void tag_invoke(json::value_from_tag, json::value& out, const Bytes& size) {
  out = size.count;
}

Bytes tag_invoke(json::value_to_tag<Bytes>, const json::value& in) {
  return {in.as_int64()};
}

void tag_invoke(json::value_from_tag, json::value& out, const Allowance& allowance) {
  out = {{"time_us", allowance.time.count()},
         {"memory", allowance.memory.count},
         {"output", allowance.output.count}};
}

Allowance tag_invoke(json::value_to_tag<Allowance>, const json::value& in) {
  return {Duration(in.at("time_us").as_int64()), json::value_to<Bytes>(in.at("memory")),
          json::value_to<Bytes>(in.at("output"))};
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
