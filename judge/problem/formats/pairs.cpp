#include "judge/problem/formats/pairs.hpp"

#include <algorithm>
#include <cstring>
#include <map>

#include "judge/model/text.hpp"

namespace gavel {
namespace {

// What the answer may be called, in lower case. Empty if the file is no input.
std::vector<std::string> answer_names(const std::string& path) {
  const std::string name = lowered(path);
  const std::size_t mark = name.rfind(".in");
  const std::string rest = mark == std::string::npos ? "?" : name.substr(mark + 3);
  std::vector<std::string> names;
  if (rest == ".txt" || rest.find_first_not_of("0123456789") == std::string::npos) {
    for (const char* ending : {".out", ".ans", ".ou"}) {  // 1.in, 1.in.txt, x.in1
      names.push_back(name.substr(0, mark) + ending + rest);
    }
  } else if (name.ends_with(".txt") && name.find("input") != std::string::npos) {
    names.push_back(replaced(name, "input", "output"));
  }
  for (std::size_t index = 0, count = names.size(); index < count; ++index) {
    const std::string other =
        replaced("/" + replaced(names[index], "input", "output"), "/in/", "/out/");
    names.push_back(other.substr(1));
  }
  return names;
}

// Numbers padded to one width, so that text order is number order.
std::string order_key(const std::string& name) {
  constexpr std::size_t kWidth = 24;
  std::string key;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t digits = std::strspn(&name[at], "0123456789");
    if (digits > 0) key.append(kWidth - std::min(digits, kWidth), '0');
    key.append(name, at, std::max<std::size_t>(digits, 1));
    at += std::max<std::size_t>(digits, 1);
  }
  return lowered(key);
}

}  // namespace

bool is_input_name(const std::string& path) {
  return !answer_names(path).empty();
}

std::vector<FilePair> pair_files(const std::vector<std::string>& files) {
  std::map<std::string, std::string> by_lower_name;
  for (const std::string& file : files) by_lower_name[lowered(file)] = file;
  std::multimap<std::string, FilePair> pairs;
  for (const std::string& file : files) {
    if (!is_input_name(file)) continue;
    const bool numbered_extension = std::isdigit(static_cast<unsigned char>(file.back())) != 0;
    FilePair pair{numbered_extension ? file : file.substr(0, file.rfind('.')), file};
    for (const std::string& name : answer_names(file)) {
      if (!pair.answer && by_lower_name.contains(name)) pair.answer = by_lower_name[name];
    }
    pairs.emplace(order_key(pair.name), pair);
  }
  std::vector<FilePair> ordered;
  ordered.reserve(pairs.size());
  for (auto& entry : pairs) ordered.push_back(std::move(entry.second));
  return ordered;
}

DeclaredTest& add_pair(Context& context, std::size_t group, const std::string& folder,
                       const FilePair& pair) {
  std::string name = pair.name;
  if (const std::string own = context.package.problem.groups[group].name + "/";
      name.starts_with(own)) {
    name.erase(0, own.size());
  }
  DeclaredTest& test = context.add_test(group, name, context.tree.label(folder + pair.input));
  test.input = context.put_test(folder + pair.input, TestFile::input);
  if (pair.answer) test.answer = context.put_test(folder + *pair.answer, TestFile::answer);
  return test;
}

}  // namespace gavel
