#pragma once

#include "tests/commands/campus.hpp"

namespace gavel::testing {

// The course `algo`, with its instructor and a student.
class Classroom : public Campus {
 protected:
  Classroom() {
    add_course(teacher_, "algo");
    enrol(teacher_, "algo", student_.name);
  }

  // Gives the assignment's path.
  std::string set(const std::string& title, const std::string& problem,
                  const std::string& opens = kOpened) const {
    const std::string settings = assignment(title, problem, opens);
    return "/assignments/" +
           text_at(teacher_.must("POST /courses/algo/assignments", settings), "id");
  }

  // All that the API and the pages answer.
  static std::string shown(const Visitor& visitor, const Words& requests,
                           const std::string& body = "") {
    std::string text;
    for (const std::string& request : requests) {
      for (const Answer& answer : {visitor.api(request, body), visitor.page(request, body)}) {
        EXPECT_LT(answer.status, 500) << request;
        text += answer.body;
      }
    }
    return text;
  }

  static void expect_status(int status, const Visitor& visitor, const Words& requests,
                            const std::string& body = "") {
    for (const std::string& request : requests) {
      EXPECT_EQ(visitor.api(request, body).status, status) << visitor.name << ": " << request;
      EXPECT_EQ(visitor.page(request, body).status, status) << visitor.name << ": " << request;
    }
  }

  // The text around the first `word`, so that a failure does not print whole pages.
  static std::string mention(const std::string& text, const std::string& word) {
    const std::size_t at = text.find(word);
    return at == std::string::npos ? "" : text.substr(at - std::min<std::size_t>(at, 100), 200);
  }

  static Words tests_in(const boost::json::value& report) {
    Words names;
    for (const auto& test : report.at("tests").as_array()) names.push_back(text_at(test, "name"));
    return names;
  }

  // Of a submission's second test, which is the first secret one.
  static Words test_data(const std::string& work) {
    return {"GET " + work + "/tests/2", "GET " + work + "/tests/2/files/input",
            "GET " + work + "/tests/2/files/answer", "POST " + work + "/tests/2/replays"};
  }

  static std::string shown_live(const Visitor& visitor, const std::string& python) {
    boost::json::value report = visitor.must("POST /submissions", submission("sum", python));
    const std::string request = "GET /submissions/" + text_at(report, "id");
    std::string text = serialize(report);
    while (report.at("status") != "done") {
      report = visitor.must(request + "?after=" + text_at(report, "revision"));
      text += serialize(report) + visitor.page(request + "?after=0").body;
      text += visitor.page(request).body;
    }
    return text;
  }

  Visitor teacher_ = person("teacher", "instructor");
  Visitor student_ = person("s001");
};

}  // namespace gavel::testing
