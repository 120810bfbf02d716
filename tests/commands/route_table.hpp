// Who may call each route, and a request that succeeds for them. It says what should hold, so it is
// written apart from the routes' own rules.
//
// The subjects all belong to the course `algo`: an open assignment, its instructor's draft problem
// that the assignment sets, and one student's work on it.
#pragma once

#include <map>
#include <string>

namespace gavel::testing {

enum Who : unsigned {
  kSignedOut = 1U << 0,
  kOwner = 1U << 1,  // the student whose work it is
  kClassmate = 1U << 2,
  kGrader = 1U << 3,  // a student on the site
  kInstructor = 1U << 4,
  kOtherStudent = 1U << 5,  // these three are of another course
  kOtherGrader = 1U << 6,
  kOtherInstructor = 1U << 7,
  kSiteGrader = 1U << 8,  // in no course
  kAdmin = 1U << 9,
};

inline constexpr unsigned kTeaching = kInstructor | kAdmin;
inline constexpr unsigned kCourseStaff = kTeaching | kGrader;
inline constexpr unsigned kOwnerAndStaff = kCourseStaff | kOwner;
inline constexpr unsigned kMembers = kOwnerAndStaff | kClassmate;
inline constexpr unsigned kAuthors = kTeaching | kOtherInstructor;
// Problems belong to the site, so the site's staff read drafts.
inline constexpr unsigned kReaders = kMembers | kOtherInstructor | kSiteGrader;
inline constexpr unsigned kAnyStaff = kAuthors | kGrader | kOtherGrader | kSiteGrader;
inline constexpr unsigned kSignedIn = kAnyStaff | kMembers | kOtherStudent;
inline constexpr unsigned kEveryone = kSignedIn | kSignedOut;

// In `body` and `query`, # stands for a number that is new each time.
struct Trial {
  unsigned let_in = 0;
  std::string body;
  std::string query;
};

inline constexpr const char* kPackage = "(a package)";

inline std::string problem_form(const std::string& more_fields = "") {
  return "{" + more_fields + R"json("titles": {"en": "Echo"}, "statements": {"en": "Repeat it."},
    "tags": "easy", "time_limit": 1.5, "memory_limit": 64,
    "tests": [{"input": "1\n", "answer": "1\n", "sample": true}, {"input": "2\n"}],
    "solution": {"language": "python", "source": "print(input())"}})json";
}

inline std::map<std::string, Trial> route_table() {
  const std::string program = R"json("language": "python", "source": "print(3)"})json";
  return {
      {"GET /sign-in", {kEveryone}},
      {"POST /session", {kEveryone, R"({"name": "owner", "password": "a chosen password"})"}},
      {"POST /registrations", {kEveryone, R"({"name": "new#", "password": "long enough"})"}},
      {"DELETE /session", {kSignedIn}},
      {"GET /me", {kSignedIn}},
      {"PUT /me/password",
       {kSignedIn, R"({"old_password": "a chosen password", "password": "a chosen password"})"}},
      {"POST /me/tokens", {kSignedIn, R"({"label": "laptop"})"}},
      {"DELETE /me/tokens/{token}", {kSignedIn}},

      {"GET /users", {kAdmin}},
      {"POST /users", {kAdmin, R"({"name": "new#", "role": "grader"})"}},
      {"GET /users/{user}", {kAdmin}},
      {"PATCH /users/{user}", {kAdmin, R"({"full_name": "Student #"})"}},
      {"POST /users/{user}/password", {kAdmin}},
      {"POST /users/{user}/tokens", {kAdmin, R"({"label": "script"})"}},
      {"DELETE /users/{user}/tokens/{token}", {kAdmin}},
      {"GET /status", {kAdmin}},
      {"GET /metrics", {kAdmin}},
      {"GET /audit", {kAdmin}},

      {"GET /languages", {kSignedIn}},
      {"GET /problems", {kSignedIn}},
      {"GET /problems/{problem}", {kReaders}},
      {"GET /problems/{problem}/statement", {kReaders}},
      {"GET /problems/{problem}/files/{path}", {kReaders}},
      {"GET /problems/{problem}/draft", {kReaders}},
      {"PUT /problems/{problem}/draft", {kReaders, "{" + program}},
      {"POST /problems/{problem}/trials", {kReaders, "{" + program}},

      {"GET /submissions/{submission}/explanation", {kOwnerAndStaff}},
      {"POST /submissions/{submission}/explanation", {kOwnerAndStaff}},
      {"GET /problems/{problem}/strength", {kReaders & kAnyStaff}},
      {"POST /problems/{problem}/strength", {kReaders & kAnyStaff}},
      {"POST /problems/{problem}/strength/{hole}/test", {kTeaching}},

      {"GET /upload", {kAuthors}},
      {"GET /write", {kAuthors}},
      {"GET /uploads/{ticket}", {kAuthors}},
      {"POST /problems", {kAuthors, kPackage, "?id=new#"}},
      {"POST /forms", {kAuthors, problem_form(R"("id": "new#", )")}},
      {"PATCH /problems/{problem}", {kTeaching, R"({"published": false})"}},
      {"GET /problems/{problem}/form", {kTeaching}},
      {"PUT /problems/{problem}/form", {kTeaching, problem_form()}},
      {"POST /previews", {kAnyStaff, R"({"markdown": "$n^2$"})"}},

      {"GET /submissions", {kSignedIn, "", "?limit=2"}},
      {"POST /submissions", {kReaders, R"({"problem": "sum", )" + program}},
      {"GET /submissions/{submission}", {kOwnerAndStaff}},
      {"GET /submissions/{submission}/source", {kOwnerAndStaff}},
      {"GET /submissions/{submission}/comparisons/{other}", {kOwnerAndStaff}},
      {"GET /submissions/{submission}/tests/{test}", {kOwnerAndStaff}},
      {"GET /submissions/{submission}/tests/{test}/files/{part}", {kOwnerAndStaff}},
      {"POST /submissions/{submission}/tests/{test}/replays", {kOwnerAndStaff}},
      {"GET /submissions/{submission}/review", {kOwnerAndStaff}},
      {"POST /submissions/{submission}/review", {kCourseStaff}},
      {"POST /submissions/{submission}/comments", {kCourseStaff, R"({"line": 1, "text": "Why?"})"}},
      {"DELETE /submissions/{submission}/comments/{comment}", {kCourseStaff}},

      {"GET /exports/submissions", {kCourseStaff, "", "?course=algo"}},
      {"GET /rejudges", {kAnyStaff}},
      {"POST /rejudges", {kCourseStaff, R"({"submission": 1})"}},
      {"GET /rejudges/{rejudge}", {kCourseStaff}},
      {"POST /rejudges/{rejudge}/apply", {kCourseStaff}},
      {"POST /rejudges/{rejudge}/discard", {kCourseStaff}},

      {"GET /", {kSignedIn}},
      {"GET /overview", {kSignedIn}},
      {"GET /courses", {kSignedIn}},
      {"GET /new-course", {kAuthors}},
      {"POST /courses", {kAuthors, R"({"id": "new#", "time_zone": "Asia/Shanghai"})"}},
      {"GET /courses/{course}", {kMembers}},
      {"GET /courses/{course}/settings", {kTeaching}},
      {"PATCH /courses/{course}", {kTeaching, R"({"title": "Algorithms #"})"}},
      {"GET /courses/{course}/audit", {kTeaching}},
      {"GET /courses/{course}/members", {kCourseStaff}},
      {"POST /courses/{course}/members", {kTeaching, R"({"user": "new#", "section": "A"})"}},
      {"DELETE /courses/{course}/members/{user}", {kTeaching}},
      {"GET /courses/{course}/roster", {kCourseStaff}},
      {"POST /courses/{course}/roster", {kTeaching, "学号,姓名\ns#,学生一\n"}},
      {"POST /courses/{course}/passwords", {kTeaching}},
      {"GET /courses/{course}/gradebook", {kCourseStaff}},
      {"GET /courses/{course}/gradebook/export", {kCourseStaff, "", "?format=xlsx"}},

      {"GET /courses/{course}/new-assignment", {kTeaching}},
      {"POST /courses/{course}/assignments",
       {kTeaching, R"({"title": "Essay", "due_at": "2099-01-01T00:00", "wants_report": true})"}},
      {"GET /assignments/{assignment}", {kMembers}},
      {"GET /assignments/{assignment}/settings", {kTeaching}},
      {"PATCH /assignments/{assignment}", {kTeaching, R"({"title": "Lab #"})"}},
      {"DELETE /assignments/{assignment}", {kTeaching}},
      {"PUT /assignments/{assignment}/extension",
       {kTeaching, R"({"user": "classmate", "due_at": "2099-03-01T00:00"})"}},
      {"GET /assignments/{assignment}/grades", {kCourseStaff}},
      {"GET /assignments/{assignment}/statistics", {kCourseStaff}},
      {"GET /assignments/{assignment}/similarity", {kCourseStaff}},
      {"GET /submissions/{submission}/similarity", {kCourseStaff}},
      {"PUT /assignments/{assignment}/marks",
       {kCourseStaff,
        R"({"user": "owner", "marks": [{"id": 1, "points": 2.5, "note": "Terse"}]})"}},
      {"PUT /assignments/{assignment}/override",
       {kCourseStaff, R"({"user": "owner", "problem": "sum", "points": 7.5, "reason": "Shown"})"}},
      {"POST /assignments/{assignment}/reports", {kOwner | kClassmate, "It adds.", "?name=lab.md"}},
      {"POST /reports/{report}/review", {kCourseStaff}},
      {"GET /reports/{report}", {kOwnerAndStaff}},
      {"GET /reports/{report}/file", {kOwnerAndStaff}},
  };
}

// What staff do as anyone may, or without changing anything that another person sees.
inline bool is_left_out_of_the_audit(const std::string& route) {
  return route == "POST /session" || route == "DELETE /session" || route == "POST /registrations" ||
         route == "PUT /me/password" || route == "PUT /problems/{problem}/draft" ||
         route == "POST /problems/{problem}/trials" || route == "POST /submissions" ||
         route == "POST /submissions/{submission}/tests/{test}/replays" ||
         route == "POST /submissions/{submission}/explanation" || route == "POST /previews";
}

inline int audit_entries_of(const std::string& route) {
  if (route == "POST /problems/{problem}/strength/{hole}/test")
    return 2;  // it starts a rejudge too
  return is_left_out_of_the_audit(route) ? 0 : 1;
}

}  // namespace gavel::testing
