#include "judge/problem/formats/context.hpp"

#include <algorithm>

#include "judge/grading/supplement.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr Bytes kLargestProgramFile = MiB(16);
constexpr std::size_t kMostProgramFiles = 500;

[[noreturn]] void unavailable(const std::string& where, const std::string& why) {
  throw Error(where + ": " + why, Error::Kind::not_found);
}

const Language& installed(const Languages& languages, const std::string& id,
                          const std::string& where) {
  const std::vector<std::string> ids = languages.ids_for(id);
  if (id.empty() || ids.empty()) {
    unavailable(where, id.empty() ? "not in a language that Gavel knows"
                                  : "Gavel does not know the language " + id);
  }
  const Language& language = languages.get(ids[0]);
  if (const auto obstacle = language.obstacle()) unavailable(where, *obstacle);
  return language;
}

std::vector<std::string> included_names(std::string_view text) {
  std::vector<std::string> names;
  for (const std::string& line : split(text, "\n")) {
    const std::vector<std::string> words = split(without_byte_order_mark(line), " \t\r#<>\"");
    if (line.find('#') != std::string::npos && words.size() > 1 && words[0] == "include") {
      names.push_back(words[1]);
    }
  }
  return names;
}

// Adds the headers that the sources include and lack, from `folder` or from the configuration.
void add_headers(const Context& context, const fs::path& folder, const std::string& where,
                 Source& source) {
  std::vector<Blob> unread;
  unread.reserve(source.files.size());
  for (const auto& file : source.files) unread.push_back(file.second);
  while (!unread.empty()) {
    const Blob blob = unread.back();
    unread.pop_back();
    for (const std::string& name : included_names(context.store.map(blob).text())) {
      if (source.files.contains(name) || name.find('/') != std::string::npos) continue;
      if (fs::path(name).extension().native().starts_with(".h") &&
          context.tree.has(folder / name)) {
        unread.push_back(source.files[name] = context.put(folder / name));
      } else if (name == "testlib.h" && context.tree.has("files/testlib.h")) {
        source.files[name] = context.put("files/testlib.h");
      } else if (name == "testlib.h" && !context.config.testlib.empty()) {
        source.files[name] =
            context.store.put(read_file(context.config.testlib, kLargestProgramFile));
      } else if (name == "testlib.h") {
        throw Error(where +
                    ": it needs testlib.h; put that file beside it, or give its path as "
                    "`testlib:` in Gavel's settings (--config)");
      }
    }
  }
}

}  // namespace

void Context::warn(const std::string& file, const std::string& message) {
  package.warnings.push_back(tree.label(file) + ": " + message);
}

void Context::refuse(const std::string& file, const std::string& message) const {
  throw Error(tree.label(file) + ": " + message);
}

std::string Context::with_constants(std::string text) const {
  for (const auto& [mark, value] : constants) text = replaced(text, mark, value);
  return text;
}

Yaml Context::yaml(const std::string& file, bool substitute) const {
  if (!tree.has(file)) return {};
  const std::string text = tree.read(file, kLargestYaml);
  return Yaml::parse(substitute ? with_constants(text) : text, tree.label(file));
}

Blob Context::put(const std::string& file) const {
  return store.put(stream_of(tree.open(file)));
}

Blob Context::put_test(const std::string& file, TestFile kind) const {
  return put_test_file(store, tree, file, kind);
}

Source Context::program(const std::string& path, const std::string& language,
                        const std::string& entry) const {
  std::map<std::string, std::string> files;
  if (tree.has(path)) files[fs::path(path).filename()] = path;
  for (const std::string& name : tree.beneath(path)) files[name] = path + "/" + name;
  if (files.empty()) refuse(path, "no such file or folder");
  return program_of(path, files, language, entry);
}

Source Context::program_of(const std::string& path, const std::map<std::string, std::string>& files,
                           const std::string& language, const std::string& entry) const {
  if (files.size() > kMostProgramFiles) {
    refuse(path, "a program may have at most " + std::to_string(kMostProgramFiles) + " files");
  }
  Source source{.language =
                    program_languages.contains(path) ? program_languages.at(path) : language};
  std::map<std::string, std::string> texts;
  for (const auto& [name, file] : files) {
    texts[name] = with_constants(tree.read(file, kLargestProgramFile));
    const Language* found = config.languages.for_file(name);
    if (found == nullptr && files.size() > 1) continue;
    if (found != nullptr && source.language.empty()) source.language = found->id;
    if (source.entry.empty() || is_main_file(name)) source.entry = name;
  }
  // An entry point is a file's name, or a class's.
  for (const auto& file : files) {
    if (file.first == entry || fs::path(file.first).stem() == entry) source.entry = file.first;
  }
  if (files.contains("build") || files.contains("run")) {
    source = {"script", {}, files.contains("run") ? "run" : "build"};
    for (const char* script : {"build", "run"}) {
      if (texts.contains(script)) texts[script] = replaced(texts[script], "\r\n", "\n");
    }
  }
  if (source.entry.empty()) source.language.clear();
  const std::string& start = source.entry.empty() ? source.entry : texts[source.entry];
  if (const std::string line = start.substr(0, start.find('\n'));
      line.starts_with("#!") && line.find("python2") != std::string::npos) {
    unavailable(tree.label(path), "Gavel does not run Python 2");
  }
  source.language = installed(config.languages, source.language, tree.label(path)).id;
  for (const auto& [name, text] : texts) source.files[name] = store.put(text);
  add_headers(*this, fs::path(path).parent_path(), tree.label(path), source);
  return source;
}

Source Context::inline_program(const std::string& where, const std::string& language,
                               std::string_view text) const {
  const std::string id = language_id(config.languages, language);
  const Language& known = installed(config.languages, id, where);
  Source source{known.id, {{known.source, store.put(text)}}, known.source};
  add_headers(*this, "", where, source);
  return source;
}

bool Context::uses_testlib(const Source& source) const {
  return source.files.contains("testlib.h") ||
         store.map(source.files.at(source.entry)).text().find("registerTestlibCmd") !=
             std::string_view::npos;
}

std::size_t Context::add_group(Group group) {
  package.problem.groups.push_back(std::move(group));
  return package.problem.groups.size() - 1;
}

DeclaredTest& Context::add_test(std::size_t group, const std::string& name,
                                const std::string& origin) {
  const std::string& folder = package.problem.groups[group].name;
  return package.tests.emplace_back(
      DeclaredTest{{.name = folder + "/" + name,
                    .group = group,
                    .feedback = folder == "sample" ? Feedback::always : Feedback::never},
                   origin});
}

void Context::add_submission(const std::string& path, std::vector<Expectation> expectations,
                             const std::function<Source()>& read) {
  LabelledSubmission submission{.path = path, .expectations = std::move(expectations)};
  try {
    submission.source = read();
    if (submission.expectations.empty()) {
      submission.source.reset();
      submission.skipped = "its label is not one that the format or the package defines";
    }
  } catch (const Error& error) {
    if (error.kind != Error::Kind::not_found) throw;
    const std::string why = error.what();
    const std::string name = fs::path(path).filename().native() + ": ";
    submission.skipped =
        why.find(name) == std::string::npos ? why : why.substr(why.find(name) + name.size());
  }
  package.submissions.push_back(std::move(submission));
}

void Context::add_validator(const std::string& path, std::optional<int> valid_code,
                            const std::string& language) {
  try {
    package.programs[path] = program(path, language);
    package.validators[path] = valid_code.value_or(uses_testlib(package.programs[path]) ? 0 : 42);
  } catch (const Error& error) {
    if (error.kind != Error::Kind::not_found) throw;
    package.warnings.push_back(std::string(error.what()) + "; this validator is skipped");
  }
}

const LabelledSubmission* Context::fastest_accepted() const {
  const LabelledSubmission* best = nullptr;
  const auto runtime = [&](const LabelledSubmission& submission) {
    return config.languages.get(submission.source->language).runtime;
  };
  for (const LabelledSubmission& each : package.submissions) {
    if (each.source && each.accepted() && (best == nullptr || runtime(each) < runtime(*best)))
      best = &each;
  }
  return best;
}

void Context::supply_answers() {
  const LabelledSubmission* best = fastest_accepted();
  for (DeclaredTest& test : package.tests) {
    if (test.answer || test.solver) continue;
    if (package.problem.interactor || package.problem.passes > 1) {
      if (test.input) test.answer = store.put("");  // no solution can write it by itself
    } else if (best != nullptr) {
      package.programs["submissions/" + best->path] = *best->source;
      test.solver = Call{"submissions/" + best->path};
    } else if (test.input) {  // a generator may write the answer itself
      throw Error(test.origin + ": there is no answer, and no solution to write one");
    }
  }
}

std::string language_id(const Languages& languages, const std::string& name) {
  const std::string plain = lowered(name);
  const std::vector<std::pair<std::string, std::string>> beginnings{{"cpp.g++1", "cpp17"},
                                                                    {"cpp.ms", "cpp17"},
                                                                    {"cpp17", "cpp17"},
                                                                    {"cpp", "cpp"},
                                                                    {"c++", "cpp"},
                                                                    {"clang++", "cpp"},
                                                                    {"cc", "cpp"},
                                                                    {"c.", "c"},
                                                                    {"clang", "c"},
                                                                    {"c#", "csharp"},
                                                                    {"javascript", "javascript"},
                                                                    {"java", "java"},
                                                                    {"python.2", ""},
                                                                    {"python2", ""},
                                                                    {"python.pypy2", ""},
                                                                    {"python.pypy", "pypy"},
                                                                    {"pypy", "pypy"},
                                                                    {"py", "python"},
                                                                    {"pas", "pascal"}};
  for (const auto& [beginning, id] : beginnings) {
    if (plain.starts_with(beginning)) return id.empty() ? name : id;
  }
  return languages.ids_for(plain).empty() ? name : plain;
}

std::string html_sections(const std::vector<std::pair<std::string, std::string>>& sections) {
  std::string html;
  for (const auto& [heading, text] : sections) {
    if (trimmed(text).empty()) continue;
    html += (heading.empty() ? "" : "<h2>" + heading + "</h2>\n") + text + "\n";
  }
  return html;
}

std::string natural_language(std::string_view text) {
  // The first bytes of U+4E00 to U+9FFF.
  return text.find_first_of("\xE4\xE5\xE6\xE7\xE8\xE9") == std::string_view::npos ? "en" : "zh";
}

}  // namespace gavel
