// What the readers of all formats share.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/base/file_store.hpp"
#include "judge/grading/config.hpp"
#include "judge/problem/package.hpp"
#include "judge/problem/test_data.hpp"
#include "judge/problem/tree.hpp"

namespace gavel {

// A reader fills `package` from `tree`, stores its files and runs nothing. It throws an Error for a
// mistake, and for what Gavel cannot judge faithfully.
struct Context {
  Tree tree;
  const FileStore& store;
  const Config& config;
  Package package;
  std::map<std::string, std::string> constants;          // by `{{name}}`
  std::map<std::string, std::string> program_languages;  // by path, where a file's name misleads

  void warn(const std::string& file, const std::string& message);
  [[noreturn]] void refuse(const std::string& file, const std::string& message) const;

  std::string with_constants(std::string text) const;
  // Empty if the file is missing.
  Yaml yaml(const std::string& file, bool substitute = false) const;
  Blob put(const std::string& file) const;
  Blob put_test(const std::string& file, TestFile kind) const;

  // Each throws an Error of kind not_found if the language is unknown or not installed.
  // A file, with the headers beside it that it includes; or a folder.
  Source program(const std::string& path, const std::string& language = "",
                 const std::string& entry = "") const;
  // `files` maps names in the program to paths in the tree.
  Source program_of(const std::string& path, const std::map<std::string, std::string>& files,
                    const std::string& language, const std::string& entry) const;
  // For a source that lies within another file, with its language as people write it.
  Source inline_program(const std::string& where, const std::string& language,
                        std::string_view text) const;
  bool uses_testlib(const Source& source) const;

  std::size_t add_group(Group group);
  // Names the test, puts it in the group, and makes it a sample if the group is named so.
  DeclaredTest& add_test(std::size_t group, const std::string& name, const std::string& origin);
  // If `read` cannot find its language, the submission is listed as skipped.
  void add_submission(const std::string& path, std::vector<Expectation> expectations,
                      const std::function<Source()>& read);
  // Without a code, it is testlib's for a program that uses testlib, and otherwise ICPC's.
  void add_validator(const std::string& path, std::optional<int> valid_code,
                     const std::string& language = "");
  // A guess, by language.
  const LabelledSubmission* fastest_accepted() const;
  // Has the likely fastest accepted submission write the answers that are missing, or refuses.
  void supply_answers();
};

// Gavel's id for a name such as "C++" or "python.3", or else that name.
std::string language_id(const Languages& languages, const std::string& name);
// A statement, from headings with their HTML.
std::string html_sections(const std::vector<std::pair<std::string, std::string>>& sections);
// "zh" for a text with Chinese in it, and otherwise "en".
std::string natural_language(std::string_view text);

}  // namespace gavel
