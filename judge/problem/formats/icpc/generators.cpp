// generators/generators.yaml, with the names and seeds that BAPCtools gives.

#include <fmt/core.h>

#include <algorithm>

#include "judge/base/hash.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/formats/icpc/parts.hpp"

namespace gavel::icpc {
namespace {

constexpr std::int64_t kSeedRange = std::int64_t{1} << 31;
constexpr std::int64_t kLargestCount = 100;

std::vector<std::string> test_keys() {
  return {"generate",    "copy",         "count",      "match",        "in",
          "ans",         "out",          "yaml",       "in.statement", "ans.statement",
          "in.download", "ans.download", "interaction"};
}

bool is_test(const Yaml& node) {
  return !node.is_map() ||
         std::ranges::any_of(test_keys(), [&](const std::string& key) { return node.has(key); });
}

std::vector<std::int64_t> read_counts(const Yaml& test) {
  if (!test.has("count")) return {1};
  const Yaml node = test["count"];
  std::vector<std::int64_t> counts;
  if (node.is_list()) {
    for (const Yaml& item : node.items()) counts.push_back(item.integer(-kSeedRange, kSeedRange));
  } else {
    std::int64_t first = 1;
    std::int64_t last = 0;
    if (const std::string range = node.text(); range.find("..=") != std::string::npos) {
      first = number_after(range, "");
      last = number_after(range.substr(range.find("..=")), "..=");
    } else {
      last = node.integer(1, kLargestCount);
    }
    for (; first <= last && std::ssize(counts) <= kLargestCount; ++first) counts.push_back(first);
  }
  if (counts.empty() || std::ssize(counts) > kLargestCount) {
    node.fail(fmt::format("`count` must give from 1 to {} tests", kLargestCount));
  }
  return counts;
}

std::string padded(std::int64_t number, std::size_t width) {
  return fmt::format("{:0{}}", number, width);
}

std::string numbered(std::int64_t number, std::int64_t total, const std::string& key) {
  return padded(number, std::to_string(total).size()) + (key.empty() ? "" : "-" + key);
}

// Consecutive counts are padded to one width.
std::string count_suffix(std::int64_t count, const std::vector<std::int64_t>& counts) {
  const auto [least, most] = std::ranges::minmax(counts);
  const std::size_t width = std::max(std::to_string(least).size(), std::to_string(most).size());
  return "-" + padded(count, most - least + 1 == std::ssize(counts) ? width : 1);
}

std::string with_seed(std::string argument, std::int64_t seed) {
  for (const char* mark : {"{seed}", "{seed:"}) {
    if (const std::size_t at = argument.find(mark); at != std::string::npos) {
      argument.replace(at, argument.find('}', at) + 1 - at, std::to_string(seed % kSeedRange));
    }
  }
  return replaced(argument, "{name}", "testcase");
}

// Quotes hold a word together, as in a shell.
std::vector<std::string> words_of(std::string_view command) {
  std::vector<std::string> words;
  char quote = 0;
  bool in_word = false;
  for (const char letter : command) {
    const bool gap = quote == 0 && std::isspace(static_cast<unsigned char>(letter)) != 0;
    if (!gap && !in_word) words.emplace_back();
    in_word = !gap;
    if (quote == 0 ? letter == '"' || letter == '\'' : letter == quote) {
      quote = quote == 0 ? letter : '\0';
    } else if (in_word) {
      words.back() += letter;
    }
  }
  return words;
}

// A sample that is only there to be shown.
bool is_display_only(const Yaml& test) {
  return !test.has("in") && !test.has("generate") && !test.has("copy") &&
         (test.has("in.statement") || test.has("interaction"));
}

using Children = std::vector<std::pair<std::string, Yaml>>;

Children children_of(const Yaml& folder) {
  const Yaml data = folder["data"];
  Children children;
  if (!data.is_list()) {
    children = data.entries();
    std::ranges::sort(children, {}, &Children::value_type::first);
  }
  for (const Yaml& item : data.is_list() ? data.items() : std::vector<Yaml>()) {
    const Children entries = item.entries();
    if (entries.size() != 1) item.fail("each item is one `name: test`; indent the test's own keys");
    children.push_back(entries[0]);
  }
  return children;
}

// What a folder passes on to everything in it.
struct Inherited {
  Yaml solution;
  std::string salt;
  std::int64_t retries = 1;

  Inherited within(const Yaml& node) const {
    Inherited inner = *this;
    if (node.has("solution")) inner.solution = node["solution"];
    if (node.has("random_salt")) inner.salt = node["random_salt"] ? node["random_salt"].text() : "";
    if (node.has("retries")) inner.retries = node["retries"].integer(1, 1000);
    return inner;
  }
};

class GeneratorsReader {
 public:
  GeneratorsReader(Context& context, Yaml root) : context_(context), root_(std::move(root)) {}

  DataTree read() {
    // BAPCtools lets other tools keep their own keys at the root.
    if (root_ && !root_.has("data")) root_.fail("there is no `data`");
    root_["data"].allow_keys({"sample", "secret", "invalid_input", "invalid_answer",
                              "invalid_output", "valid_output", "testing_tool_test", "fuzz"});
    numbered_total_ = count_numbered(root_, 0);
    if (root_["test_group.yaml"]) data_.group_settings[""] = root_["test_group.yaml"];
    for (const char* name : {"sample", "secret"}) {
      if (const Yaml folder = root_["data"][name]) {
        read_folder(name, name, folder, Inherited().within(root_));
      }
    }
    return std::move(data_);
  }

 private:
  // Also bounds what YAML's aliases can expand to, before anything is read.
  std::int64_t count_numbered(const Yaml& folder, int depth) {
    if (depth > kDeepestPackageFolder) folder.fail("folders are nested too deeply");
    std::int64_t total = 0;
    const bool listed = folder["data"].is_list();
    for (const auto& [key, child] : children_of(folder)) {
      const std::size_t tests = is_test(child) ? read_counts(child).size() : 1;
      spend(tests, child);
      if (!is_test(child)) {
        total += count_numbered(child, depth + 1);
      } else if (listed) {
        total += static_cast<std::int64_t>(tests);
      }
    }
    return total;
  }

  void spend(std::size_t tests, const Yaml& where) {
    declared_ += tests;
    if (declared_ > kMostPackageFiles) {
      where.fail(fmt::format("more than {} tests", kMostPackageFiles));
    }
  }

  void read_folder(const std::string& key, const std::string& path, const Yaml& node,
                   const Inherited& outer) {
    node.allow_keys({"data", "include", "solution", "random_salt", "retries", "test_group.yaml",
                     "testdata.yaml"});
    if (node.has("testdata.yaml")) data_.group_settings[path] = node["testdata.yaml"];
    const Inherited inherited = outer.within(node);
    if (node.has("test_group.yaml")) data_.group_settings[path] = node["test_group.yaml"];
    for (const Yaml& name : node["include"].items()) include(name, path);

    const bool listed = node["data"].is_list();
    const Children children = children_of(node);
    const auto folders =
        std::ranges::count_if(children, [](auto& c) { return !is_test(c.second); });
    std::int64_t folder_number = 0;
    for (const auto& [name, child] : children) {
      if (name.find('/') != std::string::npos || name.starts_with('.') ||
          (name.empty() && !listed)) {
        child.fail("`" + name + "` cannot be the name of a test or folder");
      }
      if (!is_test(child)) {
        read_folder(name, path + "/" + (listed ? numbered(++folder_number, folders, name) : name),
                    child, inherited);
        continue;
      }
      const std::vector<std::int64_t> counts = read_counts(child);
      for (const std::int64_t count : counts) {
        std::string test =
            path + "/" + (listed ? numbered(++number_, numbered_total_, name) : name);
        if (is_display_only(child)) continue;
        if (child.has("count")) test += count_suffix(count, counts);
        add(test, read_test(child, count, inherited.within(child)), child);
        paths_by_key_[name].push_back(test);
      }
    }
    paths_by_key_[key].push_back(path);
  }

  void add(const std::string& path, DataTree::Entry entry, const Yaml& where) {
    const auto [place, added] = data_.tests.emplace(path, entry);
    if (!added && place->second.declared.origin != entry.declared.origin) {
      where.fail("two tests are named " + path);
    }
  }

  void include(const Yaml& name, const std::string& folder) {
    const std::vector<std::string>& paths = paths_by_key_[name.text()];
    if (paths.size() != 1) name.fail("`" + name.text() + "` must name one earlier test or folder");
    std::vector<std::pair<std::string, DataTree::Entry>> included;
    for (const auto& [path, entry] : data_.tests) {
      if (path == paths[0] || path.starts_with(paths[0] + "/")) {
        included.emplace_back(folder + path.substr(path.rfind('/')), entry);
      }
    }
    spend(included.size(), name);
    for (auto& [path, entry] : included) add(path, std::move(entry), name);
  }

  DataTree::Entry read_test(const Yaml& node, std::int64_t count, const Inherited& inherited) {
    DataTree::Entry entry{.declared = {.origin = node.where()}};
    DeclaredTest& test = entry.declared;
    if (inherited.solution) {
      const std::vector<std::string> words = split(inherited.solution.text());
      if (!words.empty()) test.solver = {program(words[0], inherited.solution), {}};
    }
    if (const Yaml command = node.is_map() ? node["generate"] : node) {
      test.generator = read_calls(command, count, inherited);
    }
    if (node.is_map()) {
      std::vector<std::string> keys = test_keys();
      keys.insert(keys.end(), {"solution", "random_salt", "retries"});
      node.allow_keys(keys);
      read_files(node, entry);
    }
    if (!test.input && test.generator.empty()) node.fail("a test needs `generate`, `copy` or `in`");
    return entry;
  }

  void read_files(const Yaml& node, DataTree::Entry& entry) const {
    const std::string copied = node["copy"] ? "generators/" + node["copy"].text() : "";
    const auto read = [&](const std::string& key, TestFile kind) -> std::optional<Blob> {
      if (node[key].is_text()) {
        std::string text = node[key].text();
        if (!text.empty() && !text.ends_with('\n')) text += '\n';
        return put_test_file(context_.store, stream_of(text), kind, node.where());
      }
      const std::string file = copied + "." + key;
      if (!context_.tree.has(file)) return std::nullopt;
      return context_.put_test(file, kind);
    };
    entry.declared.input = read("in", TestFile::input);
    entry.declared.answer = read("ans", TestFile::answer);
    entry.settings = node["yaml"] ? node["yaml"] : context_.yaml(copied + ".yaml");
    if (node["copy"] && !entry.declared.input && !node["generate"]) {
      node["copy"].fail(copied + ".in does not exist");
    }
  }

  std::vector<Call> read_calls(const Yaml& node, std::int64_t count, const Inherited& inherited) {
    const std::string command =
        replaced(context_.with_constants(node.text()), "{count}", std::to_string(count));
    const std::vector<std::string> words = words_of(command);
    if (words.empty()) node.fail("the command is empty");
    const std::string digest =
        sha512_of(inherited.salt + (count == 1 ? "" : fmt::format(":{}", count - 1)) +
                  std::string(trimmed(command)));
    const std::int64_t seed = std::stoll(digest.substr(digest.size() - 8), nullptr, 16);

    std::vector<Call> calls;
    for (std::int64_t retry = 0; retry < inherited.retries; ++retry) {
      Call& call = calls.emplace_back(Call{program(words[0], node), {}});
      for (std::size_t index = 1; index < words.size(); ++index) {
        call.arguments.push_back(with_seed(words[index], seed + retry));
      }
    }
    return calls;
  }

  // Adds the program to the package, and gives its key there.
  std::string program(const std::string& name, const Yaml& where) {
    std::string path = name.starts_with('/') ? name.substr(1) : "generators/" + name;
    if (context_.package.programs.contains(path)) return path;
    const auto require = [&](const std::string& file, bool exists) {
      if (!exists) where.fail(file + " does not exist");
    };
    if (const Yaml parts = root_["generators"][name]) {
      std::map<std::string, std::string> files;
      for (const std::string& part : parts.texts()) {
        require("generators/" + part, context_.tree.has("generators/" + part));
        files[fs::path(part).filename()] = "generators/" + part;
      }
      if (files.empty()) parts.fail("list the generator's files");
      context_.package.programs[path] =
          context_.program_of(path, files, "", fs::path(parts.texts()[0]).filename());
    } else {
      require(path, context_.tree.has(path) || !context_.tree.beneath(path).empty());
      context_.package.programs[path] = context_.program(path);
    }
    return path;
  }

  Context& context_;
  Yaml root_;
  DataTree data_;
  std::map<std::string, std::vector<std::string>> paths_by_key_;
  std::size_t declared_ = 0;
  std::int64_t numbered_total_ = 0;
  std::int64_t number_ = 0;
};

}  // namespace

DataTree read_generators(Context& context) {
  if (context.tree.has("generators/generators.yml")) {
    context.refuse("generators/generators.yml", "name it generators.yaml");
  }
  context.tree.pass_over("generators");
  return GeneratorsReader(context, context.yaml("generators/generators.yaml")).read();
}

}  // namespace gavel::icpc
