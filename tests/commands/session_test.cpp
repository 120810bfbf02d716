// Signing in, and what the daemon lets a browser run and fetch.
#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include "judge/web/http.hpp"
#include "tests/commands/campus.hpp"

namespace gavel::testing {
namespace {

using ::testing::AnyOf;
using ::testing::EndsWith;

class Sessions : public Campus {
 protected:
  using Campus::Campus;

  static int status_of(const Visitor& browser) {
    return browser.send("GET /api/v1/me", {{"Cookie", browser.cookie}}).status;
  }

  Answer sign_up(Visitor& visitor) const {
    return visitor.keep(visitor.send("POST /registrations", {}, visitor.credentials()));
  }

  Visitor stranger_{&daemon_, "s009"};
};

TEST_F(Sessions, TheCookieIsKeptFromScriptsAndOtherSites) {
  const Visitor student = person("s001");
  const auto cookie = [&](const std::string& protocol) {
    return student.send("POST /session", {{"X-Forwarded-Proto", protocol}}, student.credentials())
        .header("Set-Cookie");
  };
  for (const char* plain : {"", "http"}) {
    EXPECT_THAT(split(cookie(plain), "; "),
                ElementsAre(StartsWith("gavel_session="), "Path=/", "HttpOnly", "SameSite=Lax"));
  }
  EXPECT_THAT(cookie("https"), EndsWith("; Path=/; HttpOnly; SameSite=Lax; Secure"));
}

TEST_F(Sessions, AChangeNeedsTheSessionsOwnCsrfToken) {
  const Visitor student = person("s001");
  Visitor elsewhere = student;
  elsewhere.sign_in();
  for (const std::string& csrf : {std::string(), std::string("guess"), elsewhere.csrf}) {
    for (const char* request : {"POST /me/tokens", "POST /api/v1/me/tokens", "DELETE /session"}) {
      EXPECT_EQ(student.send(request, {{"Cookie", student.cookie}, {"X-CSRF-Token", csrf}}).status,
                403);
    }
  }
  EXPECT_EQ(student.must("GET /me").at("tokens").as_array().size(), 1);
  EXPECT_EQ(student.page("POST /me/tokens").status, 201);

  // What a form on another site can send.
  const Answer forged =
      student.send("POST /session", {{"Content-Type", "text/plain"}}, student.credentials());
  EXPECT_EQ(forged.status, 400);
  EXPECT_EQ(forged.header("Set-Cookie"), "");
}

TEST_F(Sessions, SigningOutEndsOnlyThatSession) {
  const Visitor student = person("s001");
  Visitor elsewhere = student;
  elsewhere.sign_in();
  EXPECT_THAT(student.page("DELETE /session").header("Set-Cookie"),
              StartsWith("gavel_session=; Max-Age=0"));
  EXPECT_EQ(status_of(student), 401);
  EXPECT_EQ(student.page("GET /problems?tag=dp").header("Location"),
            "/sign-in?next=%2Fproblems%3Ftag%3Ddp");
  EXPECT_EQ(status_of(elsewhere), 200);
}

TEST_F(Sessions, AFirstPasswordMustBeReplaced) {
  Visitor student{&daemon_, "s001"};
  const std::string first = add_account("s001");
  ASSERT_EQ(student.sign_in(first).status, 201);
  Visitor onlooker = student;
  onlooker.sign_in(first);
  EXPECT_EQ(student.page("GET /problems").header("Location"), "/me");
  EXPECT_EQ(student.send("GET /api/v1/problems", {{"Cookie", student.cookie}}).status, 403);
  EXPECT_EQ(student.page("POST /me/tokens").status, 403);
  EXPECT_THAT(student.choose_password(first).body, HasSubstr("other than the one"));
  EXPECT_THAT(student.choose_password("short").body, HasSubstr("8 to 200"));

  EXPECT_EQ(student.choose_password().status, 200);
  EXPECT_EQ(student.page("GET /problems").status, 200);
  EXPECT_EQ(status_of(onlooker), 401);
  EXPECT_EQ(onlooker.sign_in(first).status, 401);
  EXPECT_EQ(student.choose_password("without the old one").status, 401);
}

TEST_F(Sessions, AResetEndsThem) {
  Visitor student = person("s001");
  const std::string first = text_at(admin_.must("POST /users/s001/password"), "password");
  EXPECT_EQ(status_of(student), 401);
  EXPECT_EQ(student.sign_in().status, 401);
  EXPECT_EQ(student.sign_in(first).status, 201);
  EXPECT_EQ(student.page("GET /problems").header("Location"), "/me");
}

TEST_F(Sessions, DisablingAnAccountEndsThemForGood) {
  Visitor student = person("s001");
  admin_.must("PATCH /users/s001", R"({"disabled": true})");
  EXPECT_EQ(status_of(student), 401);
  EXPECT_EQ(student.api("GET /me").status, 401);
  EXPECT_EQ(student.sign_in().status, 403);
  admin_.must("PATCH /users/s001", R"({"disabled": false})");
  EXPECT_EQ(status_of(student), 401);
  EXPECT_EQ(student.sign_in().status, 201);
}

TEST_F(Sessions, AreNoTokensAndTokensAreNoSessions) {
  const Visitor student = person("s001");
  Visitor swapped = student;
  swapped.token = split(student.cookie, "=").at(1);
  swapped.cookie = "gavel_session=" + student.token;
  EXPECT_EQ(swapped.api("GET /me").status, 401);
  EXPECT_EQ(status_of(swapped), 401);
  EXPECT_EQ(student.api("GET /me").status, 200);
  EXPECT_EQ(status_of(student), 200);
}

TEST_F(Sessions, OnlyHashesAreStored) {
  const Visitor student = person("s001");
  const std::string first = add_account("s002");
  const SQLite::Database database((daemon_.data() / "gavel.db").native());
  SQLite::Statement query(database, "SELECT password_hash FROM users WHERE name LIKE 's00_'");
  Words hashes;
  while (query.executeStep()) hashes.push_back(query.getColumn(0).getString());
  EXPECT_THAT(hashes, ElementsAre(StartsWith("$argon2id$v=19$m=19456,t=2,"),
                                  StartsWith("$argon2id$v=19$")));

  // Another process reads them, because closing a file would drop this one's SQLite locks.
  const std::string file = daemon_.data() / "gavel.db";
  const std::string kept = execute({"/bin/cat", file, file + "-wal"}).out + daemon_.process().err();
  EXPECT_NE(kept.find(hashes.at(0)), std::string::npos);
  for (const std::string& secret :
       Words{kChosenPassword, first, student.token, split(student.cookie, "=").at(1)}) {
    EXPECT_EQ(kept.find(secret), std::string::npos) << secret;
  }
}

TEST_F(Sessions, GuessingAtOneNameIsStopped) {
  Visitor guessed{&daemon_, "s001"};
  Visitor neighbour{&daemon_, "s002"};
  const std::string password = add_account("s001");
  const std::string wrong = guessed.sign_in("wrong").body;
  EXPECT_EQ(stranger_.sign_in("wrong").body, wrong);
  for (int count = 1; count < 10; ++count) EXPECT_EQ(guessed.sign_in("wrong").status, 401);
  EXPECT_EQ(guessed.sign_in(password).status, 429);
  EXPECT_EQ((Visitor{&daemon_, " S001"}.sign_in(password).status), 429);
  EXPECT_EQ(neighbour.sign_in(add_account("s002")).status, 201);
  EXPECT_EQ(guessed.sign_in(text_at(admin_.must("POST /users/s001/password"), "password")).status,
            201);
}

TEST_F(Sessions, AWholeLabSignsInFromOneAddress) {
  add_course(admin_, "algo");
  std::string roster = "学号,姓名\n";
  for (int number = 100; number < 160; ++number) roster += "s" + std::to_string(number) + ",学生\n";
  const auto students = admin_.must("POST /courses/algo/roster", roster).at("students").as_array();
  ASSERT_EQ(students.size(), 60);
  for (int round = 0; round < 4; ++round) {
    for (const auto& row : students) {
      Visitor student{&daemon_, text_at(row, "id")};
      const bool typo = round < 3;
      ASSERT_EQ(student.sign_in(text_at(row, "password") + (typo ? "x" : "")).status,
                typo ? 401 : 201);
    }
  }
}

TEST_F(Sessions, NextLeadsOnlyToThisSite) {
  const auto leads_to = [&](const std::string& next) {
    const Answer form = stranger_.page("GET /sign-in?next=" + percent_encoded(next));
    return text_between(form.body, "data-go=\"", '"');
  };
  EXPECT_EQ(leads_to("/problems?tag=dp"), "/problems?tag=dp");
  for (const char* next :
       {"https://example.org", "//example.org", "/\\example.org", "/\t/example.org",
        "/\n/example.org", "/\r/example.org", " //example.org", "javascript:alert(1)"}) {
    EXPECT_EQ(leads_to(next), "/") << next;
  }
  EXPECT_EQ(leads_to("/\"><script>"), "/&quot;&gt;&lt;script&gt;");
  // Choosing a language redirects too.
  for (const char* path : {"//example.org", "/%2Fexample.org", "/%5Cexample.org"}) {
    EXPECT_THAT(stranger_.page("GET " + std::string(path) + "?lang=zh").header("Location"),
                Not(AnyOf(StartsWith("//"), StartsWith("/\\"))));
  }
}

TEST_F(Sessions, RegistrationIsOffByDefault) {
  EXPECT_THAT(stranger_.page("GET /sign-in").body, Not(HasSubstr("/registrations")));
  EXPECT_EQ(sign_up(stranger_).status, 403);
  EXPECT_EQ(admin_.api("GET /users/s009").status, 404);
}

class Registration : public Sessions {
 protected:
  Registration() : Sessions("registration: true\n") {}
};

TEST_F(Registration, MakesOnlyNewStudents) {
  EXPECT_THAT(stranger_.page("GET /sign-in").body, HasSubstr("/registrations"));
  EXPECT_EQ(stranger_
                .send("POST /registrations", {},
                      R"({"name": "s009", "password": "long enough", "role": "admin"})")
                .status,
            400);
  EXPECT_EQ(sign_up(stranger_).status, 201);
  EXPECT_EQ(stranger_.page("GET /problems").status, 200);
  EXPECT_EQ(admin_.must("GET /users/s009").at("role"), "student");
  Visitor usurper{&daemon_, "ROOT"};
  EXPECT_EQ(sign_up(usurper).status, 409);
}

class ShortSessions : public Sessions {
 protected:
  ShortSessions() : Sessions("session_hours: 0.0001\n") {}
};

TEST_F(ShortSessions, ExpireButTokensDoNot) {
  Visitor student{&daemon_, "s001"};
  const std::string password = add_account("s001");
  student.token = text_at(admin_.must("POST /users/s001/tokens"), "token");
  ASSERT_EQ(student.sign_in(password).status, 201);
  EXPECT_TRUE(eventually([&] { return status_of(student) == 401; }));
  EXPECT_EQ(student.page("GET /me").status, 303);
  EXPECT_EQ(student.api("GET /me").status, 200);
}

constexpr const char* kPolicy = "Content-Security-Policy";

class BrowserPolicy : public Campus {
 protected:
  BrowserPolicy() : Campus("web_libraries: libraries\n") {}

  Visitor teacher_ = person("teacher", "instructor");
};

TEST_F(BrowserPolicy, PagesRunOnlyTheSitesOwnScripts) {
  for (const char* request :
       {"GET /sign-in", "GET /", "GET /write", "GET /users", "GET /nowhere"}) {
    SCOPED_TRACE(request);
    const Answer page = teacher_.page(request);
    EXPECT_EQ(page.header("Content-Type"), "text/html; charset=utf-8");
    EXPECT_THAT(page.header(kPolicy),
                AllOf(StartsWith("default-src 'none'; script-src 'self';"),
                      HasSubstr("form-action 'self'; base-uri 'none'; frame-ancestors 'none'"),
                      Not(HasSubstr("unsafe")), Not(HasSubstr("*")), Not(HasSubstr("http"))));
    EXPECT_EQ(page.header("X-Content-Type-Options"), "nosniff");
    EXPECT_EQ(page.header("Cache-Control"), "no-store");
  }
}

TEST_F(BrowserPolicy, UploadedFilesCannotRunAsScript) {
  const std::string script = "<script>alert(1)</script><img src=x onerror=alert(1)>";
  add_problem(teacher_, "sum",
              {{"statement/problem.en.md", "Add them.\n\n" + script},
               {"statement/figure.svg", "<svg>" + script + "</svg>"},
               {"attachments/page.html", script},
               {"attachments/code.js", "alert(1)"}});
  add_course(teacher_, "algo");
  const Visitor student = person("s001");
  enrol(teacher_, "algo", "s001");
  teacher_.must("POST /courses/algo/assignments", assignment("Lab", "sum"));
  student.must("POST /assignments/1/reports?name=lab.md", script);
  EXPECT_EQ(student.api("POST /assignments/1/reports?name=lab.html", script).status, 400);

  // With nosniff, a browser runs nothing of these types as script; the sandbox is for the SVG's
  // own.
  const std::string saved = "application/octet-stream";
  for (const auto& [path, type] :
       Files{{"/problems/sum/files/statement/figure.svg", "image/svg+xml"},
             {"/problems/sum/files/attachments/page.html", saved},
             {"/problems/sum/files/attachments/code.js", saved},
             {"/reports/1/file", saved}}) {
    SCOPED_TRACE(path);
    const Answer file = student.page("GET " + path);
    EXPECT_EQ(file.header("Content-Type"), type);
    EXPECT_EQ(file.header("X-Content-Type-Options"), "nosniff");
    EXPECT_THAT(file.header(kPolicy), StartsWith("sandbox; default-src 'none';"));
    EXPECT_THAT(file.header("Content-Disposition"),
                StartsWith(type == saved ? "attachment" : "inline"));
  }

  const std::string work = submit(student, "sum", "print('" + script + "')");
  for (const std::string& path : Words{"/problems/sum", "/reports/1", work, work + "/tests/1"}) {
    const Answer page = teacher_.page("GET " + path);
    EXPECT_EQ(page.status, 200) << path;
    EXPECT_THAT(page.body, Not(::testing::ContainsRegex("<script>alert|<img[^>]*onerror"))) << path;
  }
}

TEST_F(BrowserPolicy, VendorFilesComeOnlyFromTheLibrariesFolders) {
  daemon_.folder(
      "libraries",
      {{"katex/katex.js", "maths"}, {"katex/notes.txt", "outside"}, {"other/other.js", "outside"}});
  const std::string outside = daemon_.file("outside.js", "outside");
  EXPECT_EQ(teacher_.page("GET /vendor/katex/katex.js").body, "maths");
  for (const std::string& path : Words{
           "katex", "katex/notes.txt", "other/other.js", "katex/../other/other.js",
           "katex/../../outside.js", "katex/%2e%2e/%2e%2e/outside.js", "katex/..%2f..%2foutside.js",
           "katex/notes.txt%00.js", "katex/" + outside, "katex/" + replaced(outside, "/", "%2f")}) {
    EXPECT_EQ(teacher_.page("GET /vendor/" + path).status, 404) << path;
  }
}

}  // namespace
}  // namespace gavel::testing
