#include "judge/markup/latex.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "judge/base/embedded.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/log.hpp"
#include "judge/markup/limits.hpp"

namespace gavel::markup {
namespace {

constexpr const char* kPandoc = "/usr/bin/pandoc";
constexpr const char* kMacros = "/run/macros.tex";
constexpr Allowance kAllowance{std::chrono::seconds(5), MiB(512), kLargestHtml};
// A cached result starts with one of these.
constexpr char kConverted = '+';
constexpr char kFailed = '-';

std::optional<std::string> pandoc_identity() {
  struct stat file{};
  if (stat(kPandoc, &file) != 0) return std::nullopt;
  return fmt::format("{} {}.{}", file.st_size, file.st_mtim.tv_sec, file.st_mtim.tv_nsec);
}

std::string convert(Worker& worker, const Command& command, std::string_view macros,
                    const std::map<std::string, Blob>& files) {
  const FileStore& store = worker.store();
  sandbox::Request request = make_request(command, kAllowance);
  request.limits.stack = MiB(64);
  request.mounts.push_back({store.path_of(store.put(macros)), kMacros});
  for (const auto& [name, blob] : files) {
    // Pandoc would keep the comments within formulas.
    const Blob shown =
        name.ends_with(".tex") ? store.put(without_comments(store.map(blob).text())) : blob;
    request.mounts.push_back({store.path_of(shown), fs::path(sandbox::kWorkFolder) / name});
  }
  const Run run = worker.run(request, Output::to_file);
  const bool stopped = run.usage.exceeded != sandbox::Limit::none;
  if (!stopped && !run.usage.died()) return kConverted + std::string(Mapping(run.output).text());
  const std::string cause = stopped ? "pandoc passed a limit" : excerpt(run.log, 500);
  log_warning("statement_not_converted", {{"file", command.back()}, {"cause", printable(cause)}});
  return {kFailed};
}

std::string_view up_to(std::string_view latex, std::string_view end, std::size_t from) {
  const std::size_t at = latex.find(end, from);
  return at == std::string_view::npos ? latex : latex.substr(0, at + end.size());
}

// One character, the name of a command, or all of something in which % starts no comment.
std::string_view first_token(std::string_view latex) {
  if (latex[0] != '\\') return latex.substr(0, 1);
  const std::size_t end =
      latex.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 1);
  const std::string_view command = latex.substr(0, std::max<std::size_t>(end, 2));
  const std::string_view rest = latex.substr(command.size());
  if (command == "\\begin") {
    for (const std::string name :
         {"{verbatim}", "{Verbatim}", "{lstlisting}", "{minted}", "{comment}"}) {
      if (rest.starts_with(name)) return up_to(latex, "\\end" + name, 0);
    }
  }
  if ((command == "\\url" || command == "\\href") && rest.starts_with('{'))
    return up_to(latex, "}", 0);
  if (command == "\\verb" && rest.size() > 1) {
    const std::size_t star = rest.starts_with('*') ? 1 : 0;
    return up_to(latex, rest.substr(star, 1), command.size() + star + 1);
  }
  return command;
}

}  // namespace

std::optional<std::string> latex_to_html(Pool& pool, const std::map<std::string, Blob>& files,
                                         const std::string& main) {
  const auto identity = pandoc_identity();
  if (!identity) return std::nullopt;
  const Command command{kPandoc,
                        "--from=latex",
                        "--to=html5",
                        "--katex",
                        "--no-highlight",
                        "--wrap=none",
                        "--shift-heading-level-by=1",
                        kMacros,
                        main};
  const std::string_view macros = embedded_file("config/support/statement.tex");
  std::vector<std::string> parts{"statement", *identity, key_of(command), hash_of(macros),
                                 key_of(pool.site().config.visible)};
  for (const auto& [name, blob] : files) parts.insert(parts.end(), {name, blob.hash});
  const std::string key = key_of(parts);

  const FileStore& store = pool.site().store;
  auto result = store.recall(key);
  if (!result) {
    // A class that opens the page at once takes one worker.
    const Fd lock = store.lock(key, true);
    result = store.recall(key);
    try {
      if (!result) {
        pool.run([&](Worker& worker) { result = convert(worker, command, macros, files); });
        store.remember(key, *result);
      }
    } catch (const sandbox::Fault& fault) {
      log_warning("statement_not_converted", {{"file", main}, {"cause", fault.what()}});
      return std::nullopt;
    }
  }
  if (!result->starts_with(kConverted)) return std::nullopt;
  return result->substr(1);
}

std::string without_comments(std::string_view latex) {
  std::string text;
  bool blank = true;   // the line so far
  int conditions = 0;  // those open since an \iffalse
  while (!latex.empty()) {
    if (latex.starts_with('%')) {
      // An empty line in its place would end the paragraph.
      const std::string_view comment = up_to(latex, "\n", 0);
      latex.remove_prefix(comment.size() - (!blank && comment.ends_with('\n') ? 1 : 0));
      continue;
    }
    if (latex.starts_with("\\end{document}")) return text + "\\end{document}";
    const std::string_view token = first_token(latex);
    latex.remove_prefix(token.size());
    blank = token == "\n" || (blank && trimmed(token).empty());
    if (token == "\\iffalse" || (conditions > 0 && token.starts_with("\\if") && token != "\\iff")) {
      ++conditions;
    } else if (conditions > 0) {
      if (token == "\\fi" || (token == "\\else" && conditions == 1)) --conditions;
    } else if (!token.starts_with("\\begin{comment}")) {
      text += token;
    }
  }
  return text;
}

}  // namespace gavel::markup
