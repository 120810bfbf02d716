#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace gavel::cli {

enum class Exit { done = 0, rejected = 1, failed = 2 };

// Everything that a command line can say. Each command reads its own part.
struct Options {
  bool json = false;
  std::string config;
  std::string data;
  std::string listen;
  std::string backup;
  std::string name;
  std::optional<int> workers;

  std::string package;
  std::vector<std::string> packages;
  std::string problem;
  std::string source;
  std::string language;
  std::string reader_language;
  std::string submission;
  std::string user;
  std::string role;
  std::string url;
  std::string output;
  std::map<std::string, std::string> overrides;
  std::map<std::string, std::string> fields;  // for the API, by its names

  std::string course;
  std::string assignment;
  std::string rejudge;
  std::string roster;
  std::string encoding;
  std::string time;
  std::vector<std::string> languages;
  // Each of these is NAME=POINTS.
  std::vector<std::string> tasks;
  std::vector<std::string> rubric;
  std::vector<std::string> report_rubric;

  bool all = false;
  bool wait = false;
  bool explain = false;
  bool publish = false;
  bool ignore_labels = false;
  bool for_bapctools = false;
  bool show_source = false;
  bool write_hashes = false;
  bool withdraw = false;
  bool dry_run = false;
  bool report = false;
};

// Runs the command that the arguments name, and reports its failure.
Exit run_command_line(int argc, char** argv);

Exit judge_command(const Options& options);
Exit verify_command(const Options& options);
Exit problem_new_command(const Options& options);
Exit problem_export_command(const Options& options);
Exit problem_strength_command(const Options& options);
Exit doctor_command(const Options& options);

Exit serve_command(const Options& options);
Exit worker_command(const Options& options);
Exit backup_command(const Options& options);
Exit restore_command(const Options& options);
Exit check_command(const Options& options);
Exit user_add_command(const Options& options);
Exit user_token_command(const Options& options);
Exit user_password_command(const Options& options);

Exit login_command(const Options& options);
Exit problem_add_command(const Options& options);
Exit problem_publish_command(const Options& options);
Exit problem_list_command(const Options& options);
Exit problem_show_command(const Options& options);
Exit submit_command(const Options& options);
Exit show_command(const Options& options);
Exit list_command(const Options& options);

Exit course_add_command(const Options& options);
Exit course_list_command(const Options& options);
Exit course_show_command(const Options& options);
Exit course_member_command(const Options& options);
Exit roster_import_command(const Options& options);
Exit roster_export_command(const Options& options);
Exit gradebook_export_command(const Options& options);
Exit assignment_add_command(const Options& options);
Exit assignment_extend_command(const Options& options);
Exit similar_command(const Options& options);

Exit rejudge_start_command(const Options& options);
Exit rejudge_show_command(const Options& options);
Exit rejudge_apply_command(const Options& options);
Exit rejudge_discard_command(const Options& options);

}  // namespace gavel::cli
