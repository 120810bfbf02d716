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
  std::optional<int> workers;

  std::string package;
  std::vector<std::string> packages;
  std::string problem;
  std::string source;
  std::string language;
  std::string statement_language;
  std::string submission;
  std::string user;
  std::string role;
  std::string url;
  std::string output;
  std::map<std::string, std::string> overrides;
  std::map<std::string, std::string> filter;

  bool all = false;
  bool wait = false;
  bool publish = false;
  bool ignore_labels = false;
  bool for_bapctools = false;
  bool show_source = false;
  bool write_hashes = false;
};

Exit judge_command(const Options& options);
Exit verify_command(const Options& options);
Exit problem_new_command(const Options& options);
Exit problem_export_command(const Options& options);
Exit doctor_command(const Options& options);

Exit serve_command(const Options& options);
Exit user_add_command(const Options& options);
Exit user_token_command(const Options& options);
Exit user_password_command(const Options& options);

Exit login_command(const Options& options);
Exit problem_add_command(const Options& options);
Exit problem_list_command(const Options& options);
Exit problem_show_command(const Options& options);
Exit submit_command(const Options& options);
Exit show_command(const Options& options);
Exit list_command(const Options& options);

}  // namespace gavel::cli
