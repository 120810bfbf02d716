#pragma once

#include "judge/cli/commands.hpp"
#include "judge/web/client.hpp"

namespace gavel::cli {

// Saves one of the server's tables as `options.output`, in the format that its extension names, or
// prints it as CSV for `-`. A failure leaves a file that is there as it was.
Exit export_table(const Options& options, const ApiClient::Path& path, ApiClient::Query query = {});

}  // namespace gavel::cli
