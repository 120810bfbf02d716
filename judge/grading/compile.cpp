#include "judge/grading/compile.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/base/log.hpp"
#include "judge/grading/build.hpp"
#include "judge/grading/headers.hpp"
#include "judge/grading/supplement.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr const char* kSupportFolder = "/run/support";

std::string fill_in(std::string argument, Bytes memory, const std::string& entry) {
  // A runtime that reserves its heap at the start must not ask for more than there is.
  memory = std::min(memory, MiB(machine_memory().mib() * 3 / 4));
  argument = replaced(argument, "{stack_mib}", std::to_string(std::min(memory, MiB(1024)).mib()));
  const std::string mark = "{memory_mib";
  if (const std::size_t at = argument.find(mark); at != std::string::npos) {
    const std::int64_t extra = number_after(argument.substr(at), mark + "+");
    argument.replace(at, argument.find('}', at) + 1 - at, std::to_string(memory.mib() + extra));
  }
  return replaced(argument, "{entry}", entry);
}

Command compile_command(const Language& language, const Source& source, Bytes memory,
                        const Command& precompiled) {
  Command command;
  for (const std::string& argument : language.compile) {
    if (argument == "{precompiled}") {
      command.insert(command.end(), precompiled.begin(), precompiled.end());
    } else if (argument == "{sources}") {
      for (const auto& [name, blob] : source.files) {
        if (name == source.entry || language.compiles(name)) command.push_back(name);
      }
    } else {
      command.push_back(fill_in(argument, memory, source.entry));
    }
  }
  return command;
}

std::string compiler_version(Worker& worker, const Language& language,
                             const std::string& identity) {
  if (language.version.empty()) return language.name;
  const std::string log = build_own(worker, {identity, {}, language.version})->log;
  return log.substr(0, log.find('\n'));
}

std::vector<sandbox::Mount> support_files(Worker& worker, const Language& language,
                                          const std::string& identity) {
  if (language.support.empty()) return {};
  Recipe recipe{identity, {}, language.prepare};
  for (const auto& [name, text] : language.support) recipe.files[name] = worker.store().put(text);
  return {{*build_own(worker, recipe)->folder, kSupportFolder}};
}

Build compile_anew(Worker& worker, const Language& language, const Source& source,
                   const Recipe& plain, const Allowance& allowance) {
  if (language.precompile && source.files.size() == 1) {
    const Mapping text = worker.store().map(source.files.at(source.entry));
    if (const auto header = header_for(worker, language, plain.toolchain, text.text())) {
      Recipe quick = plain;
      quick.command = compile_command(language, source, allowance.memory, language.precompile->use);
      quick.mounts.push_back({*header, "/run/precompiled"});
      try {
        Build build = run_recipe(worker, quick, allowance, plain.key());
        // The one difference: a chain of includes in the log starts at our file, not the student's.
        if (build.log.find(kPrecompiledFile) == std::string::npos) return build;
      } catch (const StoreFault& fault) {
        log_warning("header_lost", {{"cause", fault.what()}});
      }
    }
  }
  return run_recipe(worker, plain, allowance, plain.key());
}

}  // namespace

sandbox::Request Executable::request(const Allowance& allowance,
                                     const std::vector<std::string>& arguments) const {
  Command command;
  const std::string time = std::to_string(allowance.time / std::chrono::milliseconds(1));
  for (const std::string& argument : language->run) {
    command.push_back(fill_in(replaced(argument, "{time_ms}", time), allowance.memory, entry));
  }
  command.insert(command.end(), arguments.begin(), arguments.end());
  sandbox::Request request = make_request(
      std::move(command), {allowance.time, allowance.memory + language->runtime, allowance.output});
  request.mounts = support;
  request.mounts.push_back({folder, "/run/program"});
  return request;
}

Source single_file(const FileStore& store, const Language& language, std::string_view text,
                   const std::string& filename) {
  const bool plain = language.compiles(filename) && filename.size() < 100 && filename[0] != '.' &&
                     std::ranges::all_of(
                         filename,
                         [](unsigned char letter) {
                           return std::isalnum(letter) != 0 || letter == '_' || letter == '.';
                         });
  const std::string name = plain ? filename : language.source;
  return {language.id, {{name, store.put(text)}}, name};
}

Compiled compile(Worker& worker, const Source& source, const Allowance& allowance) {
  return compile(worker, worker.config().languages.get(source.language), source, allowance);
}

Compiled compile(Worker& worker, const Language& language, const Source& source,
                 const Allowance& allowance) {
  if (const auto obstacle = language.obstacle()) throw Error(*obstacle);
  const FileStore& store = worker.store();
  const std::string identity = language.identity();
  const Recipe recipe{identity, source.files,
                      compile_command(language, source, allowance.memory, {}),
                      support_files(worker, language, identity)};

  Compiled compiled;
  compiled.account.compiler = compiler_version(worker, language, identity);
  const Fd lock = store.lock(recipe.key(), true);
  auto build = find_build(store, recipe.key());
  if (!build) build = compile_anew(worker, language, source, recipe, allowance);

  compiled.account.log = build->log;
  if (build->folder) {
    compiled.program = {&language, *build->folder, source.entry};
    if (joined(language.run).find(kSupportFolder) != std::string::npos) {
      compiled.program->support = recipe.mounts;
    }
  }
  if (build->limit_passed) {
    compiled.account.hints = {"Compiling " + *build->limit_passed};
    compiled.account.log += "\n[compiling " + *build->limit_passed + "]\n";
  } else {
    compiled.account.hints = worker.config().hints.explain(
        language.id, build->log, source.entry, store.map(source.files.at(source.entry)).text());
  }
  return compiled;
}

Compiled compile_submission(Worker& worker, const Problem& problem, const Source& source) {
  return compile(worker, supplemented(worker.store(), worker.config().languages, problem, source),
                 problem.limits.compile);
}

std::string compiler_version(Worker& worker, const Language& language) {
  return compiler_version(worker, language, language.identity());
}

void warm_up(Worker& worker, const Language& language) {
  if (language.obstacle()) return;
  const std::string identity = language.identity();
  compiler_version(worker, language, identity);
  support_files(worker, language, identity);
  if (language.precompile) precompile_usual_header(worker, language, identity);
}

}  // namespace gavel
