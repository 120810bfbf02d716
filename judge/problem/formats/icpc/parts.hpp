// The parts of the ICPC reader.
#pragma once

#include "judge/problem/formats/context.hpp"

namespace gavel::icpc {

// What problem.yaml says that the other parts need.
struct Metadata {
  bool legacy = false;
  bool custom_checker = false;
  bool interactive = false;
  std::vector<std::string> checker_flags;
};

// The tests of data/ and generators.yaml together, by path within data/.
struct DataTree {
  struct Entry {
    DeclaredTest declared;
    Yaml settings;
  };

  // Whether groups are scored as in the legacy format, which some later packages still use.
  bool has_legacy_grading() const;
  // The key's value in the folder, or else in the nearest folder above it.
  Yaml inherited(std::string folder, const std::string& key) const;

  std::map<std::string, Entry> tests;
  std::map<std::string, Yaml> group_settings;  // by folder; "" is data/ itself
};

Metadata read_metadata(Context& context);
DataTree read_generators(Context& context);
void read_data_folder(Context& context, DataTree& data);
// Adds the tests to the package, in order, with their settings.
void add_tests(Context& context, const Metadata& metadata, const DataTree& data);
// Puts the package's tests into groups, and gives them their points.
void read_groups(Context& context, bool legacy, const DataTree& data);
void read_submissions(Context& context, bool legacy_labels, bool legacy_grading);
// Once the tests, submissions and validators are read.
void read_probing(Context& context);

}  // namespace gavel::icpc
