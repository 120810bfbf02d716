#include <SQLiteCpp/Database.h>

#include "judge/base/hash.hpp"
#include "judge/store/studies.hpp"
#include "judge/store/users.hpp"
#include "tests/commands/campus.hpp"
#include "tests/commands/description.hpp"
#include "tests/commands/route_list.hpp"
#include "tests/commands/route_table.hpp"

namespace gavel::testing {
namespace {

using ::testing::AnyOf;

TEST(RouteTable, HasOneRowForEachRoute) {
  const auto routes = served_routes();
  const auto table = route_table();
  for (const auto& route : routes) {
    EXPECT_TRUE(table.contains(route.first)) << "say in route_table.hpp who may " << route.first;
  }
  for (const auto& row : table) {
    EXPECT_TRUE(routes.contains(row.first)) << "there is no route " << row.first;
  }
}

class EveryRoute : public Campus {
 protected:
  EveryRoute() : Campus("registration: true\n") {}

  void SetUp() override {
    add_people();
    add_work();
    const std::string archive = daemon_.home() / "sum.tar.gz";
    ASSERT_EQ(execute({"/bin/tar", "-czf", archive, "-C", daemon_.home(), "sum"}).code, 0);
    package_ = Mapping(archive).text();
  }

  void add_people() {
    for (const auto& [teacher, course] :
         {std::pair(kInstructor, "algo"), {kOtherInstructor, "os"}}) {
      add_course(people_.at(teacher), course);
    }
    const auto join = [&](Who teacher, const char* course, Who who, const char* role) {
      enrol(people_.at(teacher), course, people_.at(who).name, role);
    };
    join(kInstructor, "algo", kOwner, "student");
    join(kInstructor, "algo", kClassmate, "student");
    join(kInstructor, "algo", kGrader, "grader");
    join(kOtherInstructor, "os", kOtherStudent, "student");
    join(kOtherInstructor, "os", kOtherGrader, "grader");
    add_account("spare");
  }

  void add_work() {
    Files files = explained_sum();
    files["attachments/notes.txt"] = "Add them.\n";
    add_problem(teacher(), "sum", files);
    teacher().must("POST /forms", problem_form(R"("id": "echo", )"));
    teacher().must("POST /courses/algo/assignments", assignment("Lab", "sum"));
    const Visitor& owner = people_.at(kOwner);
    submit(owner, "sum", "print(4)");
    submit(owner, "sum", kSumInPython);
    for (int count = 0; count < 3; ++count) submit(people_.at(kClassmate), "sum", "print(");
    owner.must("POST /assignments/1/reports?name=lab.md", "It adds.");
    // A new version, so that a rejudge has a verdict and a grade to move.
    files["data/secret/2.ans"] = "0\n";
    files["generators/solve.c"] = replaced(kSumInC, "a + b", "a < 0 ? 0 : a + b");
    add_problem(teacher(), "sum", files);
  }

  const Visitor& teacher() const { return people_.at(kInstructor); }

  std::int64_t number(const std::string& query) { return database_.execAndGet(query).getInt64(); }

  // As if the user's own check had found it. Its input is the sample's, so nothing new is judged.
  std::string plant_hole(const std::string& user) {
    Database database(daemon_.data() / "gavel.db");
    Transaction transaction(database);
    const std::int64_t id = store::user_named(database, user).value_or(store::Account{{1}}).id;
    store::start_strength_check(database, id, "sum", 1, {{}});
    const std::int64_t hole = store::find_strength_check(database, id, "sum")->suspects.at(0).id;
    store::finish_study(
        database, {hole},
        R"({"outcome": "hole", "input": {"size": 4, "hash": ")" + hash_of("1 2\n") + "\"}}");
    transaction.commit();
    return std::to_string(hole);
  }

  // What a request uses up is made for it.
  std::string value_for(const std::string& key, const Route& route, const Visitor& visitor) {
    const bool removed = route.method == "DELETE" && route.path.ends_with(key);
    if (key == "{token}") {
      const bool own = route.path.starts_with("/me") && !visitor.name.empty();
      admin_.must("POST /users/" + (own ? visitor.name : "spare") + "/tokens");
      return std::to_string(number("SELECT max(id) FROM tokens"));
    }
    if (key == "{comment}") {
      return text_at(teacher().must("POST /submissions/1/comments", R"({"text": "Hm."})"), "id");
    }
    if (key == "{hole}") return plant_hole(visitor.name);
    if (key == "{rejudge}") return rejudge(teacher(), R"({"submission": 2})");
    if (key == "{assignment}" && removed) {
      return text_at(teacher().must("POST /courses/algo/assignments", assignment("Spare", "echo")),
                     "id");
    }
    if (key == "{user}" && removed) enrol(teacher(), "algo", "spare");
    const std::map<std::string, std::string> fixed{
        {"{course}", "algo"}, {"{problem}", route.path.ends_with("/form") ? "echo" : "sum"},
        {"{user}", "spare"},  {"{path}", "attachments/notes.txt"},
        {"{other}", "2"},     {"{part}", "input"}};
    return fixed.contains(key) ? fixed.at(key) : "1";
  }

  std::string request_for(const Route& route, const Visitor& visitor) {
    std::string path = route.path;
    for (const std::string& part : split(route.path, "/")) {
      if (part.starts_with('{')) path = replaced(path, part, value_for(part, route, visitor));
    }
    return route.method + " " + path;
  }

  void expect_refusal(const Answer& answer, const Route& route, Who who, bool page) const {
    if (route.form && !page) {
      EXPECT_EQ(answer.status, 404);
    } else if (who != kSignedOut) {
      EXPECT_THAT(answer.status, AnyOf(403, 404)) << answer.body;
    } else if (page && route.method == "GET") {
      EXPECT_EQ(answer.status, 303);
      EXPECT_THAT(answer.header("Location"), StartsWith("/sign-in?next="));
    } else {
      EXPECT_EQ(answer.status, 401);
    }
  }

  void expect_described(const std::string& name, const std::string& body, const Answer& answer) {
    Words faults = description_.faults(name, answer);
    if (body.starts_with('{')) {
      const Yaml content = description_.operations().at(name)["requestBody"]["content"];
      description_.compare(content["application/json"]["schema"], boost::json::parse(body),
                           "request", faults);
    }
    EXPECT_THAT(faults, IsEmpty());
  }

  void try_as(Who who, bool page, const Route& route, const Trial& trial) {
    Visitor& visitor = people_.at(who);
    const std::string name = route.method + " " + route.path;
    SCOPED_TRACE(name + (page ? " as a page, by `" : " in the API, by `") + visitor.name + "`");
    const std::string fresh = std::to_string(++count_);
    const std::string request = request_for(route, visitor) + replaced(trial.query, "#", fresh);
    const std::string body = trial.body == kPackage ? package_ : replaced(trial.body, "#", fresh);
    const std::string audited =
        "SELECT count(*) FROM audit JOIN users ON users.id = user_id WHERE name = '" +
        visitor.name + "'";
    ASSERT_TRUE(eventually([&] {
      return number(
                 "SELECT count(*) FROM (SELECT 1 FROM explanations WHERE result IS NULL "
                 "UNION ALL SELECT 1 FROM suspects WHERE result IS NULL "
                 "UNION ALL SELECT 1 FROM judgings WHERE status != 'done')") == 0;
    }));
    const std::int64_t entries = number(audited);
    // It changes with each commit of another connection.
    const std::int64_t version = number("PRAGMA data_version");

    const Answer answer = page ? visitor.page(request, body) : visitor.api(request, body);
    const bool let_in = (trial.let_in & who) != 0 && (page || !route.form);
    if (let_in) {
      EXPECT_TRUE(answer.ok()) << answer.status << " " << answer.body;
    } else {
      expect_refusal(answer, route, who, page);
    }
    if (!page && !route.form) expect_described(name, body, answer);
    if (!let_in || route.method == "GET") {
      EXPECT_EQ(number("PRAGMA data_version"), version) << "the database changed";
      return;
    }
    if ((who & kAnyStaff) != 0) {
      EXPECT_EQ(number(audited) - entries, audit_entries_of(name));
    }
    eventually([&] { return number("SELECT count(*) FROM judgings WHERE status != 'done'") == 0; });
    if (who != kSignedOut && !visitor.page("GET /languages").ok()) visitor.sign_in();
  }

  void try_all(const std::function<bool(const Route&)>& wanted) {
    for (const auto& [name, route] : routes_) {
      if (!wanted(route) || !table_.contains(name)) continue;
      for (const bool page : {false, true}) {
        for (const auto& each : people_) try_as(each.first, page, route, table_.at(name));
      }
    }
  }

  std::map<Who, Visitor> people_{{kSignedOut, {&daemon_}},
                                 {kOwner, person("owner")},
                                 {kClassmate, person("classmate")},
                                 {kGrader, person("grader")},
                                 {kInstructor, person("instructor", "instructor")},
                                 {kOtherStudent, person("other-student")},
                                 {kOtherGrader, person("other-grader")},
                                 {kOtherInstructor, person("other-instructor", "instructor")},
                                 {kSiteGrader, person("site-grader", "grader")},
                                 {kAdmin, person("site-admin", "admin")}};
  SQLite::Database database_{(daemon_.data() / "gavel.db").native(), SQLite::OPEN_READONLY, 60'000};
  const std::map<std::string, Route> routes_ = served_routes();
  const std::map<std::string, Trial> table_ = route_table();
  const Description description_;
  std::string package_;
  int count_ = 0;
};

TEST_F(EveryRoute, LetsInThoseOfTheTableAndNoOthers) {
  // Rejudges have something to preview only until one is applied. The other readers come last, when
  // there are marks, comments and extensions to show.
  const auto is_preview = [](const Route& route) { return route.path == "/rejudges/{rejudge}"; };
  try_all(is_preview);
  try_all([](const Route& route) { return route.method != "GET"; });
  try_all([&](const Route& route) { return route.method == "GET" && !is_preview(route); });
}

}  // namespace
}  // namespace gavel::testing
