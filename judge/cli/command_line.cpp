// The commands and their options. CLI11 compiles slowly, so only this file uses it.
#include <CLI/CLI.hpp>
#include <algorithm>

#include "judge/cli/commands.hpp"
#include "judge/cli/manual.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/grading/config.hpp"

namespace gavel::cli {
namespace {

using Command = Exit (*)(const Options&);
using Texts = std::map<std::string, std::string>;

CLI::Option* add_text(CLI::App& command, const std::string& option, const std::string& key,
                      const std::string& purpose, Texts& given) {
  const auto keep = [&given, option, key](const std::string& value) {
    // Otherwise an unset variable in a script would widen a filter to everything.
    if (value.empty()) throw CLI::ValidationError(option, "the value is empty");
    given[key] = value;
  };
  return command.add_option_function<std::string>(option, keep, purpose);
}

std::vector<CommandOutline> outline(const CLI::App& app, const std::string& path = "gavel") {
  std::vector<CommandOutline> commands{{path, app.get_description()}};
  for (const CLI::Option* option : app.get_options()) {
    if (option == app.get_help_ptr()) continue;
    const bool takes_value = option->nonpositional() && option->get_expected_max() > 0;
    commands[0].options.push_back({option->get_name(), takes_value ? option->get_type_name() : "",
                                   option->get_description()});
  }
  for (const CLI::App* command : app.get_subcommands({})) {
    std::ranges::move(outline(*command, path + " " + command->get_name()),
                      std::back_inserter(commands));
  }
  return commands;
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "gavel " GAVEL_VERSION);
    CLI::App& problem = add_group("problem", "Write, verify, add and read problems");
    add_local_commands(problem);
    add_server_commands();
    add_client_commands(problem);
    add_course_commands();
    add_assignment_commands();
    add_rejudge_commands();
  }

  Exit run(int argc, char** argv) {
    options_.json = std::count(argv, argv + argc, std::string("--json")) > 0;
    // For the build and for a shell, so they are not listed.
    if (const std::string first = argc > 1 ? argv[1] : "";
        first == "--manual" || first == "--complete") {
      std::cout << (first == "--manual" ? manual_page(outline(app_))
                                        : completions(outline(app_), argv[argc - 1]));
      return Exit::done;
    }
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
    if (command != serve_command && command != worker_command)
      added.add_flag("--json", options_.json, "Print one JSON object");
    return added;
  }

  CLI::App& add_group(const char* name, const char* purpose) {
    return *app_.add_subcommand(name, purpose)->require_subcommand(1);
  }

  CLI::App& add_for_course(CLI::App& group, const char* name, const char* purpose,
                           Command command) {
    CLI::App& added = add(group, name, purpose, command);
    added.add_option("COURSE_ID", options_.course, "The course")->required();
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

  static void add_texts(CLI::App& command, const Texts& purposes, Texts& given) {
    for (const auto& [name, purpose] : purposes)
      add_text(command, "--" + name, name, purpose, given);
  }

  CLI::Option* add_field(CLI::App& command, const char* option, const char* key,
                         const char* purpose) {
    return add_text(command, option, key, purpose, options_.fields);
  }

  void add_filters(CLI::App& command) {
    add_texts(command,
              {{"course", "Only in this course"},
               {"assignment", "Only for this assignment"},
               {"problem", "Only for this problem"},
               {"user", "Only by this user"},
               {"language", "Only in this language"},
               {"verdict", "Only AC, WA, TLE, ..."},
               {"status", "queued, judging or done"},
               {"from", "Only from this time, such as 2027-03-01T08:00"},
               {"until", "Only up to and in this minute"}},
              options_.fields);
    command.add_flag_callback(
        "--stale", [this] { options_.fields["stale"] = "true"; },
        "Only those judged on an earlier version of their problem");
  }

  void add_heading_language(CLI::App& command) {
    command.add_option("--lang", options_.reader_language,
                       "Of an export's headings: en or zh (en)");
  }

  void add_overrides(CLI::App& command) {
    add_texts(command,
              {{"time-limit", "Seconds, in place of the package's"},
               {"memory-limit", "MiB, in place of the package's"},
               {"compare", "icpc, tokens, lines or exact"}},
              options_.overrides);
  }

  void add_explain(CLI::App& command) {
    command.add_flag("--explain", options_.explain,
                     "Also find a small failing input, the line that broke, or how the time grows");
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
    add_explain(judge);
    CLI::App& strength = add(problem, "strength", "Look for mistakes that the tests let through",
                             problem_strength_command);
    strength.add_option("PACKAGE", options_.package, "A problem's folder or archive")->required();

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
    for (CLI::App* command : {&judge, &strength, &verify, &save}) {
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
    CLI::App& worker = add(app_, "worker", "Judge for a daemon on another machine", worker_command);
    worker.add_option("--name", options_.name, "What to call this machine (its host name)");
    worker.add_option("--data", options_.data, "Where to cache files (~/.cache/gavel/worker)")
        ->type_name("DIR");
    for (CLI::App* command : {&serve, &worker}) {
      command->add_option("--workers", options_.workers, "Programs at once (one a core)")
          ->check(CLI::Range(command == &serve ? 0 : 1, kMostWorkers));
      add_config(*command);
    }

    for (CLI::App* command :
         {&add(app_, "backup", "Save the database and its files, also while in use",
               backup_command),
          &add(app_, "restore", "Make a data folder of a backup", restore_command)}) {
      command->add_option("FOLDER", options_.backup, "The backup")->required();
      add_data(*command);
    }
    add_data(add(app_, "check", "Verify a data folder or a backup", check_command));

    CLI::App& user = add_group("user", "Manage accounts, on the server's machine");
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
    CLI::App& publish = add(problem, "publish", "Open it to students", problem_publish_command);
    publish.add_option("PROBLEM_ID", options_.problem, "The problem")->required();
    publish.add_flag("--withdraw", options_.withdraw, "Make it a draft again instead");
    add(problem, "list", "List the server's problems", problem_list_command);
    CLI::App& read = add(problem, "show", "Print a statement and samples", problem_show_command);
    read.add_option("PROBLEM_ID", options_.problem, "The problem")->required();
    read.add_option("--lang", options_.reader_language, "en, zh, ... (as in $LANG)");

    CLI::App& submit = add(app_, "submit", "Send a program to the server", submit_command);
    submit.add_option("PROBLEM_ID", options_.problem, "The problem")->required();
    add_source(submit);
    submit.add_option("--assignment", options_.assignment,
                      "Which one, if several have the problem");
    CLI::App& show = add(app_, "show", "Show a submission's report", show_command);
    show.add_option("SUBMISSION_ID", options_.submission, "Its number")->required();
    show.add_flag("--source", options_.show_source, "Print its source instead");
    for (CLI::App* command : {&submit, &show}) {
      command->add_flag("--wait", options_.wait, "Follow the judging to its verdict");
      add_explain(*command);
    }

    CLI::App& list = add(app_, "list", "List submissions, the newest first", list_command);
    add_filters(list);
    list.add_option("--export", options_.output, "Save them all as .csv or .xlsx; - prints CSV")
        ->type_name("FILE")
        ->excludes(add_field(list, "--before", "before", "Only those older than this one"),
                   add_field(list, "--limit", "limit", "At most this many (50)"));
    add_heading_language(list);
  }

  void add_course_commands() {
    CLI::App& course = add_group("course", "Make courses and see them");
    CLI::App& create = add_for_course(course, "add", "Make a course", course_add_command);
    add_field(create, "--title", "title", "Its name (its id)");
    add_field(create, "--time-zone", "time_zone", "Such as Asia/Shanghai (the server's)");
    add(course, "list", "List your courses", course_list_command);
    add_for_course(course, "show", "List a course's assignments", course_show_command);
    CLI::App& member =
        add_for_course(course, "member", "Add a member, or change one", course_member_command);
    member.add_option("USER", options_.user, "An account; made if it is new")->required();
    member.add_option("--role", options_.role, "student, grader or instructor")->required();
    add_field(member, "--name", "full_name", "The full name");
    add_field(member, "--section", "section", "The class or lab group");

    CLI::App& roster = add_group("roster", "Import and export a course's students");
    CLI::App& read = add_for_course(roster, "import", "Enrol students", roster_import_command);
    read.add_option("FILE", options_.roster, "CSV, xlsx or xls")->required();
    read.add_flag("--dry-run", options_.dry_run, "Only show what it would do");
    read.add_option("--encoding", options_.encoding, "Of a CSV file, such as gb18030 (UTF-8)");
    for (CLI::App* command :
         {&add_for_course(roster, "export", "Save the roster", roster_export_command),
          &add_for_course(add_group("gradebook", "Export a course's grades"), "export",
                          "Save the gradebook", gradebook_export_command)}) {
      command->add_option("FILE", options_.output, ".csv or .xlsx; - prints CSV")->required();
      add_heading_language(*command);
    }
  }

  void add_assignment_commands() {
    CLI::App& group = add_group("assignment", "Set assignments and give extensions");
    CLI::App& set = add_for_course(group, "add", "Set an assignment", assignment_add_command);
    add_field(set, "--title", "title", "Its name")->required();
    add_field(set, "--due", "due_at", "As 2027-03-01T23:59, in the course's zone")->required();
    add_field(set, "--opens", "opens_at", "When students first see it (now)");
    add_field(set, "--late-percent", "late_percent", "Lost for each day begun (100)");
    add_field(set, "--counting", "counting", "The best or the last attempt (best)");
    add_field(set, "--feedback", "feedback", "verdict, samples or tests (tests)");
    set.add_option("--language", options_.languages, "Only these (all)")->delimiter(',');
    set.add_option("--problem", options_.tasks, "Its problems")->type_name("ID=POINTS");
    set.add_option("--rubric", options_.rubric, "Marks for the code")->type_name("NAME=POINTS");
    set.add_flag("--report", options_.report, "Ask for a lab report");
    set.add_option("--report-rubric", options_.report_rubric, "Marks for the report")
        ->type_name("NAME=POINTS");

    CLI::App& extend =
        add(group, "extend", "Give one student a later deadline", assignment_extend_command);
    extend.add_option("ASSIGNMENT", options_.assignment, "Its number")->required();
    extend.add_option("USER", options_.user, "The student")->required();
    extend.add_option("TIME", options_.time, "In the course's zone; none ends it")->required();

    CLI::App& similar = add(app_, "similar", "List similar submissions", similar_command);
    similar.add_option("ASSIGNMENT", options_.assignment, "Its number")->required();
    add_field(similar, "--limit", "limit", "Pairs for each problem (50)");
  }

  void add_rejudge_commands() {
    CLI::App& group = add_group("rejudge", "Judge again, see what would change, then decide");
    CLI::App& start = add(group, "start", "Judge a selection again", rejudge_start_command);
    add_filters(start);
    add_field(start, "--submission", "submission", "Only this one");
    CLI::App& show = add(group, "show", "Show what would change", rejudge_show_command);
    for (CLI::App* command : {&start, &show}) {
      command->add_flag("--wait", options_.wait, "Return once all are judged");
    }
    for (CLI::App* command :
         {&show, &add(group, "apply", "Make the new verdicts hold", rejudge_apply_command),
          &add(group, "discard", "Keep the old verdicts", rejudge_discard_command)}) {
      command->add_option("ID", options_.rejudge, "The rejudge's number")->required();
    }
  }

  CLI::App app_{"Gavel, an online judge", "gavel"};
  Options options_;
  Command chosen_ = nullptr;
};

}  // namespace

Exit run_command_line(int argc, char** argv) {
  return CommandLine().run(argc, argv);
}

}  // namespace gavel::cli
