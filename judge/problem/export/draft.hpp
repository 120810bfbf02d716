#pragma once

#include <boost/json/value.hpp>
#include <map>
#include <string>
#include <vector>

#include "judge/base/file_store.hpp"
#include "judge/grading/languages.hpp"
#include "judge/problem/package.hpp"

namespace gavel {

// An export while it is put together.
struct Draft {
  const Package& package;
  const Problem& problem;
  const FileStore& store;
  const Languages& languages;
  std::map<std::string, Blob> files;
  std::vector<std::string> losses;
  bool names_kept = true;  // those of tests and groups

  void add_yaml(const std::string& path, const boost::json::object& content,
                const std::string& more = "");
  [[noreturn]] void refuse(const std::string& what) const;
};

// With only the characters that the format allows.
std::string plain_name(const std::string& name);
boost::json::array list_of(const std::vector<std::string>& texts);

// data/, with its groups.
void export_tests(Draft& draft);

}  // namespace gavel
