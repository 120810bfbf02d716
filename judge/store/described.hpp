// Plain structs as JSON, by BOOST_DESCRIBE. Times are in microseconds and sizes in bytes. Text is
// kept as it was, even if it is not UTF-8.
#pragma once

#include <boost/describe.hpp>
#include <boost/json.hpp>

#include "judge/model/problem.hpp"

namespace boost::json {

inline void tag_invoke(value_from_tag, value& out, const gavel::Duration& time) {
  out = time.count();
}

inline gavel::Duration tag_invoke(value_to_tag<gavel::Duration>, const value& in) {
  return gavel::Duration(in.as_int64());
}

}  // namespace boost::json

namespace gavel {

BOOST_DESCRIBE_STRUCT(Blob, (), (hash, size))
BOOST_DESCRIBE_STRUCT(Allowance, (), (time, memory, output))

inline void tag_invoke(boost::json::value_from_tag, boost::json::value& out, const Bytes& size) {
  out = size.count;
}

inline Bytes tag_invoke(boost::json::value_to_tag<Bytes>, const boost::json::value& in) {
  return {in.as_int64()};
}

inline boost::json::value parse_raw_json(std::string_view text) {
  boost::json::parse_options options;
  options.allow_invalid_utf8 = true;
  return boost::json::parse(text, {}, options);
}

}  // namespace gavel
