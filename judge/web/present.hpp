// Templates have no logic, so what they need is derived from a route's JSON by the names of fields:
//
//   X_at               X_at_text, _offset, _input and _relative, in the nearest time zone
//   X_count            X_count_any
//   X_kib              X_mib
//   a list X           has_X; an item that is not an object becomes {value, url}
//   titles             title, in the reader's language
//   verdict, role ...  X_text in words, and X_is_VALUE
//   user, name ...     X_url, percent-encoded
//   message, error ... themselves, translated
#pragma once

#include <boost/json/value.hpp>
#include <string>

#include "judge/web/words.hpp"

namespace gavel {

void present(boost::json::object& view, const std::string& language, const Words& words);

}  // namespace gavel
