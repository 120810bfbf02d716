#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/base/yaml.hpp"
#include "judge/model/problem.hpp"

namespace gavel {

using Command = std::vector<std::string>;

// config/languages.yaml explains the fields.
struct Language {
  struct Precompile {
    std::string header;
    Command command;
    Command use;
  };

  std::string id;
  std::string name;
  std::vector<std::string> extensions;
  std::string icpc;
  std::string package;
  std::string source;
  Command compile;
  Command run;
  Command version;
  std::vector<std::string> toolchain;
  std::vector<std::string> visible;
  std::map<std::string, std::string> support;  // content by name
  Command prepare;
  std::optional<Precompile> precompile;
  Bytes runtime;
  std::string probe;
  std::shared_ptr<const Language> checked;  // under the same id; may be missing
  std::vector<std::string> explains;        // the codes of the verdicts that `checked` is for

  bool offered() const { return !extensions.empty(); }
  bool compiles(const fs::path& file) const;
  // Why it cannot be used on this machine.
  std::optional<std::string> obstacle() const;
  // Changes when the installed toolchain does.
  std::string identity() const;
};

class Languages {
 public:
  // The built-in ones.
  Languages();
  // Adds languages, or replaces keys of known ones. Support files are relative to `folder`.
  void merge(const Yaml& definitions, const std::optional<fs::path>& folder);

  const std::vector<Language>& all() const { return all_; }
  const Language* for_file(const fs::path& file) const;
  // Those with this id or ICPC code.
  std::vector<std::string> ids_for(const std::string& code) const;
  // A package does not say which C++ standard or which Python a source is meant for. Gives the
  // source as it is, and then in each other installed language that it may be in.
  std::vector<Source> candidates_for(const Source& source) const;
  // These throw an Error that lists the choices.
  const Language& get(const std::string& id) const;
  const Language& choose(const std::string& id, const fs::path& file) const;

 private:
  std::vector<Language> all_;
};

// Patterns for host paths that a sandbox can show.
std::vector<std::string> read_visible(const Yaml& node);
// The host paths that match, in order.
std::vector<std::string> expand_patterns(const std::vector<std::string>& patterns);

}  // namespace gavel
