// Backing up, restoring and checking a data folder.

#include <fmt/core.h>

#include "judge/cli/places.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/model/text.hpp"
#include "judge/service/backup.hpp"
#include "judge/service/views.hpp"

namespace gavel::cli {
namespace {

Exit print_survey(const Options& options, const Survey& survey, const std::string& done) {
  if (options.json) {
    print_json({{"ok", survey.faults.empty()},
                {"files", survey.files},
                {"bytes", survey.size.count},
                {"faults", texts_view(survey.faults)}});
  } else {
    for (const std::string& fault : survey.faults) print(paint(printable(fault), Colour::red));
    print(fmt::format("{}: the database and {} files ({}); {}", done, survey.files,
                      in_words(survey.size),
                      survey.faults.empty() ? "all whole" : "see the faults above"));
  }
  return survey.faults.empty() ? Exit::done : Exit::rejected;
}

}  // namespace

Exit backup_command(const Options& options) {
  const fs::path backup = fs::absolute(options.backup);
  return print_survey(options, back_up(data_folder(options), backup),
                      "Saved in " + backup.native());
}

Exit restore_command(const Options& options) {
  const fs::path data = data_folder(options);
  make_data_folder(data);
  const Fd lock = lock_data_folder(data);
  return print_survey(options, restore(fs::absolute(options.backup), data),
                      "Restored to " + data.native());
}

Exit check_command(const Options& options) {
  const fs::path data = data_folder(options);
  return print_survey(options, check_data(data), "Checked " + data.native());
}

}  // namespace gavel::cli
