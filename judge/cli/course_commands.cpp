#include <fmt/core.h>

#include "judge/cli/export.hpp"
#include "judge/cli/login.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/service/views.hpp"

namespace gavel::cli {
namespace {

std::string course_in_words(const json::value& course) {
  return fmt::format("{}: {} ({})", field(course, "id"), field(course, "title"),
                     field(course, "time_zone"));
}

// Reads NAME=POINTS, and gives NAME under `key`.
json::object worth(const std::string& given, const char* key) {
  const std::size_t sign = given.rfind('=');
  if (sign == std::string::npos || sign == 0) {
    throw Error(fmt::format("`{0}` needs its points; write it like {0}=100", given));
  }
  return {{key, printable(given.substr(0, sign))},
          {"max_points", printable(given.substr(sign + 1))}};
}

json::array rubric_of(const Options& options) {
  json::array rubric;
  for (const bool for_report : {false, true}) {
    for (const std::string& given : for_report ? options.report_rubric : options.rubric) {
      rubric.emplace_back(worth(given, "name")).as_object()["for_report"] = for_report;
    }
  }
  return rubric;
}

}  // namespace

Exit course_add_command(const Options& options) {
  json::object request = body_of(options.fields);
  request["id"] = printable(options.course);
  const json::object course = connect().send("POST", {"courses"}, request);
  options.json ? print_json(course) : print("Added " + course_in_words(course));
  return Exit::done;
}

Exit course_list_command(const Options& options) {
  const json::object reply = connect().get({"courses"});
  std::vector<std::vector<std::string>> rows{{"ID", "TITLE", "TIME ZONE", "ROLE"}};
  for (const json::value& row : reply.at("courses").as_array()) {
    rows.push_back(
        {field(row, "id"), field(row, "title"), field(row, "time_zone"), field(row, "role")});
  }
  options.json ? print_json(reply) : print_table(rows);
  return Exit::done;
}

Exit course_show_command(const Options& options) {
  const json::object reply = connect().get({"courses", options.course});
  if (options.json) {
    print_json(reply);
    return Exit::done;
  }
  const auto points = [](const json::value& of) {
    const std::string earned = field(of, "points");
    return (earned.empty() ? "" : earned + " of ") + field(of, "max_points");
  };
  const std::string zone = field(reply.at("course"), "time_zone");
  print(paint(course_in_words(reply.at("course")), Colour::bold));
  if (reply.contains("student_count")) print("Students: " + field(reply, "student_count"));
  print("Points: " + points(reply));
  std::vector<std::vector<std::string>> rows{{"ASSIGNMENT", "TITLE", "DUE", "STATE", "POINTS"}};
  for (const json::value& row : reply.at("assignments").as_array()) {
    rows.push_back({field(row, "id"), field(row, "title"), time_field(row, "due_at", zone),
                    field(row, "state"), points(row)});
  }
  rows.size() == 1 ? print("No assignments yet.") : print_table(rows);
  return Exit::done;
}

Exit course_member_command(const Options& options) {
  json::object request = body_of(options.fields);
  add_fields(request, body_of({{"user", options.user}, {"role", options.role}}));
  const json::object member =
      connect().send("POST", {"courses", options.course, "members"}, request);
  if (options.json) {
    print_json(member);
    return Exit::done;
  }
  print(fmt::format("{} is in {} as {}.", field(member, "id"), printable(options.course),
                    options.role));
  if (member.contains("password")) print("First password: " + field(member, "password"));
  return Exit::done;
}

Exit gradebook_export_command(const Options& options) {
  return export_table(options, {"courses", options.course, "gradebook", "export"});
}

Exit assignment_add_command(const Options& options) {
  json::object request = body_of(options.fields);
  request["languages"] = texts_view(options.languages);
  request["wants_report"] = options.report;
  request["rubric"] = rubric_of(options);
  request["problems"] =
      list_view(options.tasks, [](const std::string& task) { return worth(task, "problem"); });
  ApiClient server = connect();
  const json::value course = server.get({"courses", options.course}).at("course");
  const json::object added =
      server.send("POST", {"courses", options.course, "assignments"}, request);
  options.json ? print_json(added)
               : print(fmt::format("Assignment {}: {}, {} points, due {}", field(added, "id"),
                                   field(added, "title"), field(added, "max_points"),
                                   time_field(added, "due_at", field(course, "time_zone"))));
  return Exit::done;
}

Exit assignment_extend_command(const Options& options) {
  json::object request{{"user", printable(options.user)}};
  if (options.time != "none") request["due_at"] = printable(options.time);
  ApiClient server = connect();
  server.send("PUT", {"assignments", options.assignment, "extension"}, request);
  const json::object work =
      server.get({"assignments", options.assignment}, {{"user", options.user}});
  const std::string zone = field(work.at("course"), "time_zone");
  options.json ? print_json(work)
               : print(fmt::format("For {}, {} is due {}", field(work, "user"),
                                   field(work, "title"), time_field(work, "due_at", zone)));
  return Exit::done;
}

}  // namespace gavel::cli
