// What the parts of the ICPC reader share.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/base/file_store.hpp"
#include "judge/base/yaml.hpp"
#include "judge/grading/languages.hpp"
#include "judge/problem/package.hpp"
#include "judge/problem/tree.hpp"

namespace gavel::icpc {

struct Context {
  const Tree& tree;
  const FileStore& store;
  const Languages& languages;
  Package package;
  std::map<std::string, std::string> constants;  // by `{{name}}`

  void warn(const std::string& file, const std::string& message);
  [[noreturn]] void refuse(const std::string& file, const std::string& message) const;

  std::string with_constants(std::string text) const;
  // Empty if the file is missing.
  Yaml yaml(const std::string& file, bool substitute = false) const;

  // A file or a folder. Throws an Error if it cannot be built here.
  Source program(const std::string& path, const std::string& language = "",
                 const std::string& entry = "") const;
  // `files` maps names in the program to paths in the package.
  Source program_of(const std::string& path, const std::map<std::string, std::string>& files,
                    const std::string& language, const std::string& entry) const;
};

// The tests of data/ and generators.yaml together, by path within data/.
struct DataTree {
  struct Entry {
    DeclaredTest declared;
    Yaml settings;
    bool default_solver = true;
  };

  std::map<std::string, Entry> tests;
  std::map<std::string, Yaml> group_settings;
};

void read_metadata(Context& context);
void read_submissions(Context& context);
DataTree read_generators(Context& context);
void read_tests(Context& context, DataTree data);

}  // namespace gavel::icpc
