#include "judge/problem/icpc/reader.hpp"

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/icpc/context.hpp"

namespace gavel {
namespace {

using icpc::Context;

// Passing over any of these would give other verdicts than the author meant.
void refuse_unsupported_parts(const Context& context) {
  const std::map<std::string, std::string> parts{
      {"include", "files included with submissions are not supported"},
      {"static_validator", "static validators are not supported"},
      {"graders", "graders belong to the legacy format, which is not supported"},
      {"output_validators", "in 2025-09 the checker's files lie directly in output_validator/"}};
  for (const auto& [folder, why] : parts) {
    if (!context.tree.beneath(folder).empty()) context.refuse(folder, why);
  }
}

void read_documents(Context& context) {
  for (const std::string folder : {"statement", "solution", "attachments"}) {
    for (const std::string& name : context.tree.beneath(folder)) {
      const std::string path = folder + "/" + name;
      const Mapping content = context.tree.map(path);
      context.package.problem.documents[path] =
          folder == "statement" && name.ends_with(".md")
              ? context.store.put(context.with_constants(std::string(content.text())))
              : context.store.put(content.text());
    }
  }
  if (context.tree.beneath("statement").empty()) context.warn("statement", "there is no statement");
}

void read_validators(Context& context) {
  for (const std::string& name : context.tree.children("input_validators")) {
    const std::string path = "input_validators/" + name;
    try {
      context.package.programs[path] = context.program(path);
      context.package.validators.push_back(path);
    } catch (const Error& error) {
      context.package.warnings.push_back(std::string(error.what()) + "; this validator is skipped");
    }
  }
  if (context.package.validators.empty()) {
    context.warn("input_validators", "there is no input validator, so inputs are not checked");
  }
}

void read_hashes(Context& context) {
  if (!context.tree.has(kHashesFile)) return;
  auto& hashes = context.package.hashes.emplace();
  const std::string text = context.tree.read(kHashesFile, MiB(64));
  for (const std::string& line : split(without_byte_order_mark(text), "\r\n")) {
    const std::size_t gap = std::min(line.find(' '), line.size());
    if (gap > 0) hashes[std::string(trimmed(line.substr(gap)))] = line.substr(0, gap);
  }
}

}  // namespace

Package read_icpc_package(const Tree& tree, const FileStore& store, const Languages& languages) {
  Context context{tree, store, languages, Package{.name = tree.name()}};
  icpc::read_metadata(context);
  refuse_unsupported_parts(context);
  if (!tree.beneath("output_validator").empty()) {
    context.package.problem.checker = context.program("output_validator");
  }
  icpc::read_submissions(context);
  icpc::read_tests(context, icpc::read_generators(context));
  read_validators(context);
  read_documents(context);
  read_hashes(context);
  return std::move(context.package);
}

}  // namespace gavel
