#include "judge/service/problem_service.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "judge/markup/statement.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr Bytes kLongestShownText = KiB(256);

bool fits(const std::string& id, const Problem& problem, const ProblemQuery& query) {
  if (!query.tag.empty() && std::ranges::count(problem.keywords, query.tag) == 0) return false;
  std::string text = id + " " + joined(problem.keywords, " ");
  for (const auto& title : problem.titles) text += " " + title.second;
  text = lowered(text);
  return std::ranges::all_of(split(lowered(query.search)), [&](const std::string& word) {
    return text.find(word) != std::string::npos;
  });
}

}  // namespace

std::string text_of(const FileStore& files, const Blob& blob, Bytes most) {
  return readable(excerpt(files.map(blob).text(), most.size()));
}

json::object ProblemService::summary(const store::ProblemEntry& entry) const {
  const auto problem = problems_.version(entry.version_id);
  return {{"id", entry.id},
          {"version", entry.version},
          {"published", entry.published},
          {"titles", titles_view(*problem)},
          {"keywords", texts_view(problem->keywords)},
          {"limits", limits_view(problem->limits.run)},
          {"tests", problem->tests.size()}};
}

json::object ProblemService::list(const Caller& user, const ProblemQuery& query) const {
  std::vector<store::ProblemEntry> found;
  std::set<std::string> tags;
  std::int64_t passed_over = 0;
  for (const store::ProblemEntry& entry : access_.visible_problems(user)) {
    const auto problem = problems_.version(entry.version_id);
    tags.insert(problem->keywords.begin(), problem->keywords.end());
    if (fits(entry.id, *problem, query) && passed_over++ >= query.slice.offset) {
      found.push_back(entry);
    }
  }
  const std::map<std::string, bool> tried = store::problems_tried(database_, user.id);
  json::object view{{"more", cut_to(query.slice, found)},
                    {"tags", texts_view({tags.begin(), tags.end()})}};
  view["problems"] = list_view(found, [&](const store::ProblemEntry& entry) {
    json::object row = summary(entry);
    if (tried.contains(entry.id)) row["progress"] = tried.at(entry.id) ? "solved" : "tried";
    return row;
  });
  return view;
}

json::object ProblemService::show(const Grant& grant) const {
  const store::ProblemEntry& entry = *grant.problem;
  const auto problem = problems_.version(entry.version_id);
  const auto text = [&](const Blob& blob) {
    return text_of(pool_.site().store, blob, kLongestShownText);
  };
  json::object view = summary(entry);
  view["role"] = name(grant.role);
  if (problem->interactor) view["interactive"] = true;
  add_text(view, "input_file", problem->input_file);
  add_text(view, "output_file", problem->output_file);
  if (grant.role >= Role::instructor && !problems_.form(entry.id).empty()) view["has_form"] = true;

  json::object factors;
  for (const auto& [language, factor] : problem->limits.time_factors) {
    factors[language] = points_view(factor);
  }
  json::object statements;
  json::array attachments;
  json::array samples;
  for (const auto& [path, blob] : problem->documents) {
    const std::vector<std::string> parts = split(path, ".");
    if (parts.size() == 3 && parts[0] == "statement/problem" && parts[2] != "pdf") {
      statements[printable(parts[1])] = text(blob);
    } else if (path.starts_with("attachments/")) {
      attachments.push_back(
          {{"path", printable(path)}, {"name", printable(path.substr(path.find('/') + 1))}});
    } else if (path.starts_with("statement/") && path.ends_with(".interaction")) {
      samples.push_back(
          {{"name", printable(fs::path(path).stem().native())}, {"transcript", text(blob)}});
    }
  }
  for (const Test& test : problem->tests) {
    // An interactor's input is not what the program reads.
    if (test.feedback != Feedback::always || problem->interactor) continue;
    samples.push_back({{"name", printable(test.name)},
                       {"input", text(test.input)},
                       {"answer", text(test.answer)}});
  }
  add_fields(view, {{"time_factors", factors},
                    {"statements", statements},
                    {"attachments", attachments},
                    {"samples", samples}});
  return view;
}

json::object ProblemService::statement(const Grant& grant, const std::string& language,
                                       const std::string& root) const {
  const auto problem = problems_.version(grant.problem->version_id);
  const Statement statement = render_statement(pool_, *problem, language,
                                               root + "/problems/" + grant.problem->id + "/files/");
  json::object view{{"language", printable(statement.language)},
                    {"languages", texts_view(statement_languages(*problem))},
                    {"html", statement.html}};
  add_text(view, "pdf", statement.pdf);
  return view;
}

Download ProblemService::file(const Grant& grant, const std::string& path) const {
  const auto problem = problems_.version(grant.problem->version_id);
  if (!problem->documents.contains(path) || (!grant.staff() && !is_public_document(path))) {
    throw Error(fmt::format("the problem has no file `{}`", excerpt(path, 80)),
                Error::Kind::not_found);
  }
  const FileStore& files = pool_.site().store;
  return {fs::path(path).filename(), "", files.root() / files.path_of(problem->documents.at(path))};
}

json::object ProblemService::draft(const Grant& grant) const {
  const auto draft = store::find_draft(database_, grant.user.id, grant.problem->id);
  return draft ? json::object{{"language", draft->language}, {"source", draft->source}}
               : json::object();
}

void ProblemService::save_draft(const Grant& grant, const store::EditorDraft& draft) const {
  pool_.site().config.languages.get(draft.language);
  if (bytes(draft.source.size()) > kLargestSource) {
    throw Error(fmt::format("the source is larger than the limit of {}", in_words(kLargestSource)),
                Error::Kind::too_large);
  }
  store::save_draft(database_, grant.user.id, grant.problem->id, draft);
}

}  // namespace gavel
