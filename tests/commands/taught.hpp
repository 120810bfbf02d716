#pragma once

#include <csignal>

#include "judge/sheets/readers.hpp"
#include "judge/store/problems.hpp"
#include "judge/store/submissions.hpp"
#include "judge/store/users.hpp"
#include "judge/web/client.hpp"
#include "tests/commands/served.hpp"

namespace gavel::testing {

// As Served, with the course `algo` in Shanghai. The student is not in it until `enrol`.
class Taught : public Served {
 protected:
  void SetUp() override {
    Served::SetUp();
    run({"course", "add", "algo", "--title", "算法", "--time-zone", "Asia/Shanghai"});
  }

  Finished attempt(const Words& command) const { return daemon_.as(instructor_, command); }

  // As the instructor. It must succeed.
  Finished run(const Words& command) const {
    Finished finished = attempt(command);
    EXPECT_EQ(finished.code, 0) << joined(command, " ") << ": " << finished.err;
    return finished;
  }

  ApiClient api(const std::string& token) const { return {daemon_.url(), token}; }

  void enrol(const std::string& user, const std::string& full_name = "Student One") const {
    run({"course", "member", "algo", user, "--role", "student", "--name", full_name});
  }

  // "Lab", with `sum` for 80 points.
  void assign(const std::string& due, Words options = {}) const {
    options.insert(options.begin(), {"assignment", "add", "algo", "--title", "Lab", "--opens",
                                     "2020-01-01T00:00", "--due", due, "--problem", "sum=80"});
    run(options);
  }

  void restart(const std::string& workers) {
    daemon_.stop(SIGTERM);
    daemon_.start({"--workers", workers});
  }

  // Stores programs for assignment 1, by the times in UTC at which they came, and has them judged.
  void submit_at(const std::string& user, const Files& programs) {
    Database database(daemon_.data() / "gavel.db");
    const std::int64_t author = store::user_named(database, user).value().id;
    const std::int64_t version = store::Problems(database).find("sum").value().version_id;
    std::int64_t last = 0;
    for (const auto& [time, source] : programs) {
      const store::NewSubmission submission{
          author, "sum", version, "python", source, "", "algo", 1, parse_time(time, "UTC")};
      last = store::add_submission(database, submission, std::nullopt).value();
    }
    restart("1");  // nothing else tells the worker
    report(instructor_, static_cast<int>(last));
  }

  // The HTML.
  std::string page(const std::string& token, const std::string& path) const {
    const std::string reply = daemon_.exchange(
        "GET " + path + " HTTP/1.1\r\nConnection: close\r\nAuthorization: Bearer " + token +
        "\r\n\r\n");
    EXPECT_THAT(reply, StartsWith("HTTP/1.1 200")) << path;
    return reply;
  }

  // The lines that `command -` prints.
  Words csv(Words command) const {
    command.emplace_back("-");
    return split(without_byte_order_mark(run(command).out), "\r\n");
  }

  // The rows that `command FILE.xlsx` writes, with commas between the cells.
  Words xlsx(Words command) const {
    command.emplace_back(daemon_.home() / "out.xlsx");
    run(command);
    const sheets::Workbook book = sheets::read_xlsx(read_file(command.back(), MiB(1)));
    Words rows;
    for (const sheets::Line& line : book.sheets().at(0).lines) {
      Words cells;
      for (const sheets::Value& cell : line.cells) cells.push_back(cell.text);
      rows.push_back(joined(cells, ","));
    }
    return rows;
  }

  Words gradebook() const { return csv({"gradebook", "export", "algo"}); }

  // In the course, as the student is told.
  double points() const {
    const Finished shown = daemon_.as(student_, {"course", "show", "algo", "--json"});
    return shown.json().at("points").to_number<double>();
  }

  // For each of the rows, these of its fields.
  static Words columns(const boost::json::value& rows, const Words& keys) {
    Words lines;
    for (const boost::json::value& row : rows.as_array()) {
      Words cells;
      for (const std::string& key : keys) {
        boost::system::error_code missing;
        const boost::json::value* cell = row.find_pointer("/" + key, missing);
        cells.push_back(cell == nullptr ? "-" : replaced(serialize(*cell), "\"", ""));
      }
      lines.push_back(joined(cells, " "));
    }
    return lines;
  }
};

}  // namespace gavel::testing
