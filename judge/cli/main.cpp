#include <CLI/CLI.hpp>
#include <algorithm>
#include <clocale>
#include <csignal>

#include "judge/base/log.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/grading/config.hpp"

namespace gavel::cli {
namespace {

using Command = Exit (*)(const Options&);

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "gavel " GAVEL_VERSION);
    CLI::App* problem = app_.add_subcommand("problem", "Write, verify, add and read problems");
    problem->require_subcommand(1);
    add_local_commands(*problem);
    add_server_commands();
    add_client_commands(*problem);
  }

  Exit run(int argc, char** argv) {
    options_.json = std::count(argv, argv + argc, std::string("--json")) > 0;
    try {
      app_.parse(argc, argv);
      if (chosen_ != nullptr) return chosen_(options_);
      std::cerr << app_.help();
    } catch (const CLI::Success& request) {
      app_.exit(request);
      return Exit::done;
    } catch (const CLI::ParseError& error) {
      report_error(std::string(error.what()) + " (see --help)", options_.json);
    } catch (const std::exception& error) {
      report_error(error.what(), options_.json);
    }
    return Exit::failed;
  }

 private:
  CLI::App& add(CLI::App& parent, const char* name, const char* purpose, Command command) {
    CLI::App& added = *parent.add_subcommand(name, purpose);
    added.callback([this, command] { chosen_ = command; });
    if (command != serve_command) added.add_flag("--json", options_.json, "Print one JSON object");
    return added;
  }

  void add_config(CLI::App& command) {
    command.add_option("--config", options_.config, "Settings; see config/gavel.yaml")
        ->type_name("FILE")
        ->envname("GAVEL_CONFIG");
  }

  void add_data(CLI::App& command) {
    command.add_option("--data", options_.data, "The data folder (~/.local/share/gavel)")
        ->type_name("DIR");
  }

  static void add_texts(CLI::App& command, const std::map<std::string, std::string>& purposes,
                        std::map<std::string, std::string>& given) {
    for (const auto& purpose : purposes) {
      command.add_option_function<std::string>(
          "--" + purpose.first,
          [&given, name = purpose.first](const std::string& value) { given[name] = value; },
          purpose.second);
    }
  }

  void add_overrides(CLI::App& command) {
    add_texts(command,
              {{"time-limit", "Seconds, in place of the package's"},
               {"memory-limit", "MiB, in place of the package's"},
               {"compare", "icpc, tokens, lines or exact"}},
              options_.overrides);
  }

  void add_source(CLI::App& command) {
    command.add_option("SOURCE", options_.source, "The program")->required();
    command.add_option("--language", options_.language, "c, cpp, cpp17, java, python, ...")
        ->type_name("ID");
  }

  void add_local_commands(CLI::App& problem) {
    CLI::App& judge = add(app_, "judge", "Judge a program here, without a server", judge_command);
    judge.add_option("PACKAGE", options_.package, "A problem's folder or archive")->required();
    add_source(judge);
    judge.add_flag("--all", options_.all, "Go on after a failed test");

    CLI::App& verify =
        add(problem, "verify", "Check packages' tests and solutions", verify_command);
    verify.add_option("PACKAGE", options_.packages, "Folders or archives")->required();
    verify.add_flag("--write-hashes", options_.write_hashes,
                    "Pin the generated tests in generators/hashes.txt");

    add(problem, "new", "Start a package from a working skeleton", problem_new_command)
        .add_option("FOLDER", options_.package, "Where to write it")
        ->required();
    CLI::App& save = add(problem, "export", "Write a self-contained ICPC 2025-09 package",
                         problem_export_command);
    save.add_option("PACKAGE", options_.package, "A problem in any format")->required();
    save.add_option("OUT.zip", options_.output, "The file to write")->required();
    save.add_flag("--bapctools", options_.for_bapctools,
                  "With LaTeX statements and no scores, as BAPCtools needs");
    for (CLI::App* command : {&judge, &verify, &save}) {
      add_overrides(*command);
      add_config(*command);
    }

    add_config(add(app_, "doctor", "Try the sandbox and each language", doctor_command));
  }

  void add_server_commands() {
    CLI::App& serve = add(app_, "serve", "Start the daemon", serve_command);
    add_data(serve);
    serve.add_option("--listen", options_.listen, "Where to listen (127.0.0.1:7420)")
        ->type_name("HOST:PORT");
    serve.add_option("--workers", options_.workers, "Programs at once (one a core)")
        ->check(CLI::Range(0, kMostWorkers));
    add_config(serve);

    CLI::App& user = *app_.add_subcommand("user", "Manage accounts, on the server's machine");
    user.require_subcommand(1);
    CLI::App& create = add(user, "add", "Create an account and print its token", user_add_command);
    create.add_option("--role", options_.role, "admin, instructor, grader or student")->required();
    CLI::App& token = add(user, "token", "Replace an account's token", user_token_command);
    CLI::App& password =
        add(user, "password", "Give an account a new first password", user_password_command);
    for (CLI::App* command : {&create, &token, &password}) {
      command->add_option("NAME", options_.user, "The account's name")->required();
      add_data(*command);
    }
  }

  void add_client_commands(CLI::App& problem) {
    add(app_, "login", "Save a server's address, and a token read from input", login_command)
        .add_option("URL", options_.url, "The server (http://127.0.0.1:7420)");

    CLI::App& upload =
        add(problem, "add", "Upload a problem or a new version", problem_add_command);
    upload.add_option("PACKAGE", options_.package, "A folder or archive")->required();
    upload.add_option("--id", options_.problem, "Its id (the package's name)");
    upload.add_flag("--publish", options_.publish, "Open it to students");
    upload.add_flag("--ignore-labels", options_.ignore_labels,
                    "Add it even if a submission does not earn its label");
    add_overrides(upload);
    add(problem, "list", "List the server's problems", problem_list_command);
    CLI::App& read = add(problem, "show", "Print a statement and samples", problem_show_command);
    read.add_option("PROBLEM_ID", options_.problem, "The problem")->required();
    read.add_option("--lang", options_.statement_language, "en, zh, ... (as in $LANG)");

    CLI::App& submit = add(app_, "submit", "Send a program to the server", submit_command);
    submit.add_option("PROBLEM_ID", options_.problem, "The problem")->required();
    add_source(submit);
    CLI::App& show = add(app_, "show", "Show a submission's report", show_command);
    show.add_option("SUBMISSION_ID", options_.submission, "Its number")->required();
    show.add_flag("--source", options_.show_source, "Print its source instead");
    for (CLI::App* command : {&submit, &show}) {
      command->add_flag("--wait", options_.wait, "Follow the judging to its verdict");
    }

    CLI::App& list = add(app_, "list", "List submissions, the newest first", list_command);
    const std::map<std::string, std::string> filters{
        {"problem", "Only for this problem"},  {"user", "Only by this user"},
        {"language", "Only in this language"}, {"verdict", "Only AC, WA, TLE, ..."},
        {"status", "queued, judging or done"}, {"before", "Only ids below this one"},
        {"limit", "At most this many (50)"}};
    add_texts(list, filters, options_.filter);
  }

  CLI::App app_{"Gavel, an online judge", "gavel"};
  Options options_;
  Command chosen_ = nullptr;
};

}  // namespace
}  // namespace gavel::cli

int main(int argc, char** argv) {
  try {
    // libarchive converts file names to the locale's encoding.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    // Children must stay to be waited for, whatever the parent had set.
    std::signal(SIGCHLD, SIG_DFL);
    gavel::start_logging(gavel::LogLevel::warning);
    return static_cast<int>(gavel::cli::CommandLine().run(argc, argv));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "gavel: %s\n", error.what());
    return 2;
  }
}
