#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "judge/base/files.hpp"
#include "judge/model/problem.hpp"

namespace gavel::store {

struct NeededFile {
  Blob blob;
  std::set<std::string> owners;  // in words
};

// These read a database file of this or an earlier schema, which may be in use, and change nothing.
// They throw an Error for any other file.

// The blobs that it refers to, by hash.
std::map<std::string, NeededFile> needed_files(const fs::path& database);
// What is wrong with its pages, indexes and references, in words.
std::vector<std::string> find_damage(const fs::path& database);
// Whether it is a later state of `earlier`, as far as their accounts and submissions tell.
bool continues(const fs::path& database, const fs::path& earlier);

}  // namespace gavel::store
