#pragma once

#include <boost/json/serialize.hpp>

#include "tests/commands/visitor.hpp"
#include "tests/support/assertions.hpp"

namespace gavel::testing {

// The "opens_at" of an assignment.
inline constexpr const char* kOpened = "2020-01-01T00:00";
inline constexpr const char* kUnopened = "2098-01-01T00:00";

// A daemon with one worker, and the means to fill it with people, courses and work.
class Campus : public ::testing::Test {
 protected:
  explicit Campus(const std::string& settings = "")
      : daemon_(
            "bundled_problems: false\nlanguages: {cpp: {precompile: }, cpp17: {precompile: }, "
            "java: {support: {files: []}}}\n" +
            settings) {
    admin_.token = daemon_.add_user(admin_.name, "admin");
    daemon_.start({"--workers", "1"});
  }

  // Gives the first password.
  std::string add_account(const std::string& name, const std::string& role = "student") const {
    const boost::json::object account{{"name", name}, {"role", role}};
    return text_at(admin_.must("POST /users", serialize(account)), "password");
  }

  // With a token, a chosen password and a session.
  Visitor person(const std::string& name, const std::string& role = "student") const {
    Visitor visitor{&daemon_, name};
    visitor.sign_in(add_account(name, role));
    EXPECT_EQ(visitor.choose_password().status, 200);
    visitor.token = text_at(admin_.must("POST /users/" + name + "/tokens"), "token");
    return visitor;
  }

  static void add_course(const Visitor& by, const std::string& id) {
    by.must("POST /courses", serialize(boost::json::object{{"id", id}, {"time_zone", "UTC"}}));
  }

  static boost::json::value enrol(const Visitor& by, const std::string& course,
                                  const std::string& name, const std::string& role = "student") {
    return by.must("POST /courses/" + course + "/members",
                   serialize(boost::json::object{{"user", name}, {"role", role}}));
  }

  // A draft, unless it is there and published already.
  Finished try_problem(const Visitor& by, const std::string& id, const Files& changes = {}) const {
    return daemon_.as(by.token,
                      {"problem", "add", daemon_.folder(id, sum_problem(changes)), "--id", id});
  }

  void add_problem(const Visitor& by, const std::string& id, const Files& changes = {}) const {
    const Finished added = try_problem(by, id, changes);
    if (added.code != 0) throw std::runtime_error(added.out + added.err);
  }

  static std::string assignment(const std::string& title, const std::string& problem,
                                const std::string& opens = kOpened) {
    return R"({"title": ")" + title + R"(", "opens_at": ")" + opens +
           R"(", "due_at": "2099-01-01T00:00", "feedback": "tests", "wants_report": true,)"
           R"( "rubric": [{"name": "Style", "max_points": 5}],)"
           R"( "problems": [{"problem": ")" +
           problem + R"(", "max_points": 10}]})";
  }

  static std::string submission(const std::string& problem, const std::string& python) {
    return serialize(
        boost::json::object{{"problem", problem}, {"language", "python"}, {"source", python}});
  }

  // Waits for the verdict, and gives the submission's path.
  static std::string submit(const Visitor& by, const std::string& problem,
                            const std::string& python) {
    std::string path =
        "/submissions/" + text_at(by.must("POST /submissions", submission(problem, python)), "id");
    EXPECT_TRUE(eventually([&] { return by.must("GET " + path).at("status") == "done"; }));
    return path;
  }

  // Waits until it can be applied, and gives its id.
  static std::string rejudge(const Visitor& by, const std::string& filter) {
    std::string id = text_at(by.must("POST /rejudges", filter), "only");
    EXPECT_TRUE(eventually([&] { return by.must("GET /rejudges/" + id).at("status") == "ready"; }));
    return id;
  }

  Daemon daemon_;
  Visitor admin_{&daemon_, "root"};  // has only a token
};

}  // namespace gavel::testing
