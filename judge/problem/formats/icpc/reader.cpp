#include "judge/model/text.hpp"
#include "judge/problem/formats/icpc/parts.hpp"
#include "judge/problem/formats/readers.hpp"

namespace gavel {
namespace {

// The one program in a folder, which may be the folder itself.
std::string only_program(const Context& context, const std::string& folder, bool holds_programs) {
  const std::vector<std::string> children = context.tree.children(folder);
  if (children.size() == 1) return folder + "/" + children[0];
  for (const std::string& child : holds_programs ? children : std::vector<std::string>()) {
    if (!context.tree.has(folder + "/" + child))
      context.refuse(folder, "holds more than one program");
  }
  return folder;
}

void read_jury(Context& context, const icpc::Metadata& metadata) {
  Problem& problem = context.package.problem;
  const bool plural = context.tree.beneath("output_validator").empty();
  const std::string folder = plural ? "output_validators" : "output_validator";
  const bool present = !context.tree.beneath(folder).empty();
  const bool needed = metadata.custom_checker || metadata.interactive || problem.passes > 1;
  if (needed && !present) context.refuse("output_validator", "this kind of problem needs one");
  if (needed || (present && !metadata.legacy)) {
    auto& jury = metadata.interactive ? problem.interactor : problem.checker;
    jury = JuryProgram{context.program(only_program(context, folder, plural))};
  }
  if (problem.scored && !context.tree.beneath("graders").empty()) {
    problem.grader = context.program(only_program(context, "graders", true));
  }
}

void read_included_files(Context& context) {
  for (const std::string& code : context.tree.children("include")) {
    const std::string folder = "include/" + code;
    for (const std::string& id : code == "default" ? std::vector<std::string>{""}
                                                   : context.config.languages.ids_for(code)) {
      for (const std::string& name : context.tree.beneath(folder)) {
        context.package.problem.supplements[id].files[name] = context.store.put(
            context.with_constants(context.tree.read(folder + "/" + name, MiB(64))));
      }
    }
  }
}

void read_documents(Context& context) {
  std::map<std::string, Blob>& documents = context.package.problem.documents;
  for (const char* extension : {"pdf", "html", "txt"}) {
    if (const std::string name = std::string("problem.") + extension; context.tree.has(name)) {
      documents[std::string("statement/problem.en.") + extension] = context.put(name);
    }
  }
  for (const std::string folder : {"problem_statement", "statement", "solution", "attachments"}) {
    for (const std::string& name : context.tree.beneath(folder)) {
      const std::string path = folder + "/" + name;
      const bool unnamed_language = name.starts_with("problem.") && split(name, ".").size() == 2;
      documents[replaced(folder, "problem_", "") + "/" +
                (unnamed_language ? "problem.en" + name.substr(7) : name)] =
          folder.ends_with("statement") && name.ends_with(".md")
              ? context.store.put(context.with_constants(context.tree.read(path, MiB(16))))
              : context.put(path);
    }
  }
  const auto first = documents.lower_bound("statement/");
  if (first == documents.end()) context.warn("statement", "there is no statement");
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

void read_icpc(Context& context) {
  const icpc::Metadata metadata = icpc::read_metadata(context);
  if (!context.tree.beneath("static_validator").empty()) {
    context.refuse("static_validator", "static validators are not supported");
  }
  read_jury(context, metadata);
  read_included_files(context);
  icpc::DataTree data = icpc::read_generators(context);
  icpc::read_data_folder(context, data);
  const bool legacy_grading = metadata.legacy || data.has_legacy_grading();
  Problem& problem = context.package.problem;
  if (legacy_grading && !metadata.legacy)
    problem.open_scores = problem.checker || problem.interactor;
  icpc::add_tests(context, metadata, data);
  icpc::read_groups(context, legacy_grading, data);
  icpc::read_submissions(context, metadata.legacy, legacy_grading);
  context.supply_answers();
  for (const std::string folder : {"input_validators", "input_format_validators"}) {
    for (const std::string& name : context.tree.children(folder)) {
      if (!name.ends_with(".h") && !name.ends_with(".hpp"))
        context.add_validator(folder + "/" + name, 42);
    }
  }
  icpc::read_probing(context);
  read_documents(context);
  read_hashes(context);
}

}  // namespace gavel
