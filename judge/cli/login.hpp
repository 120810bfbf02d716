#pragma once

#include "judge/web/client.hpp"

namespace gavel::cli {

// To the server of GAVEL_URL and GAVEL_TOKEN, or else the one that `gavel login` saved.
ApiClient connect();

}  // namespace gavel::cli
