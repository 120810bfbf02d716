#include "judge/cli/export.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "judge/cli/login.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel::cli {
namespace {

std::string format_of(const fs::path& file) {
  const std::string extension = lowered(file.extension().native());
  if (extension == ".csv" || extension == ".xlsx") return extension.substr(1);
  throw Error(fmt::format("`{}` must end in .csv or .xlsx, or be - for CSV on standard output",
                          file.native()));
}

void replace_file(const fs::path& named, std::string_view content) {
  try {
    const fs::path file = fs::weakly_canonical(fs::absolute(named));
    // These tables hold students' names and grades.
    const fs::perms mode = fs::exists(file) ? fs::status(file).permissions() : fs::perms(0600);
    const TempFolder beside(file.parent_path());
    write_file(beside.path() / "new", content, static_cast<unsigned>(mode));
    fs::rename(beside.path() / "new", file);
  } catch (const std::system_error& error) {
    throw Error(fmt::format("cannot write {}: {}", named.native(), error.code().message()));
  }
}

}  // namespace

Exit export_table(const Options& options, const ApiClient::Path& path, ApiClient::Query query) {
  const bool printed = options.output == "-";
  if (printed && options.json) throw Error("--json needs a file to export to, not -");
  query["format"] = printed ? "csv" : format_of(options.output);
  query["lang"] = options.reader_language;
  const std::string content = connect().download(path, query);
  if (printed) {
    write_all(STDOUT_FILENO, content, "write");
    return Exit::done;
  }
  replace_file(options.output, content);
  const std::string file = printable(options.output);
  options.json ? print_json({{"file", file}}) : print("Wrote " + file);
  return Exit::done;
}

}  // namespace gavel::cli
