#pragma once

#include "judge/web/client.hpp"

namespace gavel::cli {

// To the server of GAVEL_URL and GAVEL_TOKEN, or else the one that `gavel login` saved.
ApiClient connect();

// Texts from the command line, as the body of a request.
boost::json::object body_of(const std::map<std::string, std::string>& fields);

}  // namespace gavel::cli
