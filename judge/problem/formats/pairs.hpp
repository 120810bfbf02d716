#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/problem/formats/context.hpp"

namespace gavel {

struct FilePair {
  std::string name;  // the input's path without its extension
  std::string input;
  std::optional<std::string> answer;
};

bool is_input_name(const std::string& path);

// The inputs among these files, each with its answer, in the order of the numbers in their names.
std::vector<FilePair> pair_files(const std::vector<std::string>& files);

// `folder` is empty or ends in a slash.
DeclaredTest& add_pair(Context& context, std::size_t group, const std::string& folder,
                       const FilePair& pair);

}  // namespace gavel
