#include "judge/queue/remote/wire.hpp"

#include <fmt/core.h>

#include "judge/base/hash.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/queue/desk.hpp"
#include "judge/store/described.hpp"

namespace gavel {

BOOST_DESCRIBE_ENUM(Verdict, AC, WA, PE, TLE, MLE, OLE, RE, CE, JE)
BOOST_DESCRIBE_ENUM(Cause, problem, machine, circumstance)
BOOST_DESCRIBE_STRUCT(TestResult, (),
                      (name, verdict, secret, cpu, wall, memory, exit_code, signal, wall_timeout,
                       runs, message, judge_message, output, errors, output_size))
BOOST_DESCRIBE_STRUCT(GroupScore, (), (name, score, max_score))
BOOST_DESCRIBE_STRUCT(Score, (), (points, max_points, groups))
BOOST_DESCRIBE_STRUCT(Compilation, (), (compiler, log, hints))
BOOST_DESCRIBE_STRUCT(Report, (), (verdict, score, compile, limits, tests, fault, cause))

namespace wire {

BOOST_DESCRIBE_STRUCT(Ticket, (), (judging, attempt, issuer))
BOOST_DESCRIBE_STRUCT(Claim, (), (ticket, worker, token))
BOOST_DESCRIBE_STRUCT(Order, (), (problem, source, language, filename))
BOOST_DESCRIBE_STRUCT(Beat, (), (claim, tests))
BOOST_DESCRIBE_STRUCT(Hello, (), (protocol, name, compilers, benchmark, slots, beats))
BOOST_DESCRIBE_STRUCT(Piece, (), (claim, offset, last))
BOOST_DESCRIBE_STRUCT(Extent, (), (blob, offset))

std::vector<std::string> Hello::languages() const {
  std::vector<std::string> ids;
  ids.reserve(compilers.size());
  for (const auto& compiler : compilers) ids.push_back(compiler.first);
  return ids;
}

std::string Hello::team() const {
  return key_of(languages()).substr(0, 16);
}

template <class Message>
std::string encode(const Message& message) {
  return boost::json::serialize(boost::json::value_from(message));
}

template <class Message>
Message decode(std::string_view text) {
  return boost::json::value_to<Message>(parse_raw_json(text));
}

template std::string encode(const Ticket&);
template std::string encode(const Claim&);
template std::string encode(const Order&);
template std::string encode(const Hello&);
template std::string encode(const Piece&);
template std::string encode(const Extent&);
template std::string encode(const Report&);
template Ticket decode(std::string_view);
template Claim decode(std::string_view);
template Order decode(std::string_view);
template Hello decode(std::string_view);
template Piece decode(std::string_view);
template Extent decode(std::string_view);
template Report decode(std::string_view);

void check_machine_name(std::string_view name) {
  const bool plain = std::ranges::all_of(name, [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '-' || letter == '.' || letter == '_';
  });
  if (!plain || name.empty() || name.size() > 64 || name.starts_with(kLocalWorker)) {
    throw Error(
        fmt::format("`{}` cannot name a machine: use up to 64 letters, digits, dots, hyphens and "
                    "underscores, not starting with {}",
                    excerpt(name, 70), kLocalWorker));
  }
}

}  // namespace wire
}  // namespace gavel
