#include "judge/markup/statement.hpp"

#include <algorithm>
#include <array>
#include <boost/url/encode.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "judge/markup/escape.hpp"
#include "judge/markup/html.hpp"
#include "judge/markup/latex.hpp"
#include "judge/markup/limits.hpp"

namespace gavel {
namespace {

constexpr std::string_view kFolder = "statement/";
// The best first.
constexpr auto kSources = std::to_array<std::string_view>({".md", ".html", ".tex", ".txt"});
constexpr auto kPictures =
    std::to_array<std::string_view>({".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp"});
constexpr std::size_t kMostInputs = 100;

bool has_extension(const std::string& path, const auto& extensions) {
  return std::ranges::count(extensions, lowered(fs::path(path).extension().native())) > 0;
}

// Empty unless the path is that of a statement.
std::string language_of(const std::string& path) {
  const std::vector<std::string> parts = split(path, ".");
  const bool statement = parts.size() == 3 && parts[0] == "statement/problem" &&
                         parts[1].find('/') == std::string::npos &&
                         (parts[2] == "pdf" || std::ranges::count(kSources, "." + parts[2]) > 0);
  return statement ? parts[1] : "";
}

std::string choose_language(const std::vector<std::string>& languages, const std::string& wanted) {
  const auto whole = [](const std::string& code) { return lowered(code); };
  const auto base = [](const std::string& code) {
    return lowered(code.substr(0, code.find_first_of("-_")));
  };
  for (const std::string& code : {wanted, std::string("en")}) {
    auto found = std::ranges::find(languages, whole(code), whole);
    if (found == languages.end()) found = std::ranges::find(languages, base(code), base);
    if (found != languages.end()) return *found;
  }
  return languages.empty() ? "" : languages.front();
}

std::optional<std::string> find_document(const Problem& problem, const std::string& name) {
  // LaTeX leaves the extension out, or names a PDF that a browser cannot show as a picture.
  const std::string stem = name.ends_with(".pdf") ? name.substr(0, name.size() - 4) : name;
  std::vector<std::string> names{name};
  for (const std::string_view extension : kPictures) names.push_back(stem + std::string(extension));
  for (const std::string& each : names) {
    for (const char* folder : {"statement", "attachments", ""}) {
      std::string path = (fs::path(folder) / each).lexically_normal();
      if (problem.documents.contains(path) && is_public_document(path)) return path;
    }
  }
  return std::nullopt;
}

// The statement and what it may read, by their names within its folder.
std::map<std::string, Blob> latex_files(const Problem& problem, const std::string& main) {
  std::map<std::string, Blob> files{{main.substr(kFolder.size()), problem.documents.at(main)}};
  for (const auto& [path, blob] : problem.documents) {
    if (path.starts_with(kFolder) && !has_extension(path, kPictures) && !path.ends_with(".pdf") &&
        blob.size <= markup::kLargestSourceText && files.size() <= kMostInputs) {
      files.emplace(path.substr(kFolder.size()), blob);
    }
  }
  return files;
}

std::string preformatted(std::string_view text) {
  const std::string html = markup::escaped(without_byte_order_mark(text));
  return (html.starts_with('\n') ? "<pre>\n" : "<pre>") + html + "</pre>";
}

std::string html_of(Pool& pool, const Problem& problem, const std::string& path,
                    const std::string& files) {
  const Locate locate = [&](const std::string& name) -> std::optional<std::string> {
    const auto found = name.size() > 1000 ? std::nullopt : find_document(problem, name);
    if (!found) return std::nullopt;
    return files + boost::urls::encode(*found, boost::urls::unreserved_chars + '/');
  };
  const Mapping source = pool.site().store.map(problem.documents.at(path));
  if (path.ends_with(".md")) return markdown_to_html(source.text(), locate);
  if (path.ends_with(".html")) return imported_html(source.text(), locate);
  markup::check_size(bytes(source.text().size()), markup::kLargestSourceText);
  if (path.ends_with(".txt")) return preformatted(source.text());
  const auto html =
      markup::latex_to_html(pool, latex_files(problem, path), path.substr(kFolder.size()));
  return html ? safe_html(*html, locate)
              : preformatted(trimmed(markup::without_comments(source.text())));
}

}  // namespace

std::vector<std::string> statement_languages(const Problem& problem) {
  std::vector<std::string> languages;
  for (const auto& [path, blob] : problem.documents) {
    std::string language = language_of(path);
    if (!language.empty() && std::ranges::count(languages, language) == 0) {
      languages.push_back(std::move(language));
    }
  }
  return languages;
}

Statement render_statement(Pool& pool, const Problem& problem, const std::string& language,
                           const std::string& files) {
  Statement statement{choose_language(statement_languages(problem), language)};
  const std::string stem = "statement/problem." + statement.language;
  if (problem.documents.contains(stem + ".pdf")) statement.pdf = stem + ".pdf";
  for (const std::string_view extension : kSources) {
    const std::string path = stem + std::string(extension);
    if (!problem.documents.contains(path)) continue;
    try {
      statement.html = html_of(pool, problem, path, files);
    } catch (const Error& error) {
      statement.html =
          "<p>The statement cannot be shown: " + markup::escaped(error.what()) + ".</p>";
    }
    break;
  }
  return statement;
}

bool is_public_document(const std::string& path) {
  if (std::ranges::count(split(path, "/"), "..") > 0) return false;
  if (path.starts_with("attachments/")) return true;
  if (path.ends_with(".pdf")) return !language_of(path).empty();
  return path.starts_with(kFolder) && has_extension(path, kPictures);
}

}  // namespace gavel
