// Times each page and list of a large course over HTTP, with the workers idle and then busy.
// docs/performance.md has the method.
//
//   gavel-bench-pages [SUBMISSIONS]

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <random>

#include "bench/term.hpp"
#include "judge/model/text.hpp"
#include "judge/service/accounts.hpp"
#include "tests/support/daemon.hpp"

namespace gavel::testing {
namespace {

constexpr int kRounds = 40;
constexpr int kExportRounds = 3;
constexpr const char* kSpinner =
    "import time\nwhile time.process_time() < 0.8: pass\nprint(sum(map(int, input().split())))\n";

// In `path`, S stands for a student, A for an assignment, P for one of its problems, and N for a
// recent submission.
struct Request {
  std::string who;
  std::string path;
};

std::vector<Request> requests() {
  std::vector<Request> all;
  const auto add = [&](const char* who, const char* paths) {
    for (const std::string& path : split(paths)) all.push_back({who, path});
  };
  add("student",
      "/overview /courses/big /assignments/A /problems /problems/P /submissions "
      "/submissions?verdict=JE");
  add("grader",
      "/submissions /submissions?before=N /submissions?user=S "
      "/submissions?assignment=A&verdict=TLE "
      "/submissions?course=big&language=c /submissions?language=java&verdict=MLE "
      "/submissions?assignment=A&language=go /submissions?assignment=1&problem=p48 "
      "/submissions?stale=true /submissions?assignment=A&stale=true /submissions?status=queued "
      "/submissions?until=2020-01-01T00:00 /submissions/N /submissions/N/tests/1 /rejudges");
  add("instructor",
      "/overview /courses/big/members /courses/big/members?search=S /courses/big/gradebook "
      "/courses/big/gradebook?offset=1950 /courses/big/audit /assignments/A /assignments/A?user=S "
      "/assignments/A/grades /assignments/A/statistics");
  add("admin", "/submissions /users /users?search=S /status /audit");
  return all;
}

class Bench {
 public:
  explicit Bench(std::int64_t submissions) : submissions_(submissions) {
    daemon_.start();
    tokens_ = {{"instructor", daemon_.add_user("instructor", "instructor")},
               {"admin", daemon_.add_user("admin", "admin")}};
    daemon_.as(tokens_["instructor"], {"problem", "add", daemon_.folder("sum", sum_problem())});
    time("instructor", "POST /api/v1/courses", R"({"id": "big"})");
    Database database(daemon_.data() / "gavel.db");
    fill_term(database, submissions);
    tokens_["grader"] = renew_token(database, "grader");
    tokens_["student"] = renew_token(database, "s1000");
  }

  // Each takes a worker for over two seconds.
  void keep_workers_busy() {
    for (int count = 0; count < 1000; ++count) {
      time("instructor", "POST /api/v1/submissions",
           fmt::format(R"({{"problem": "sum", "language": "python", "source": "{}"}})",
                       replaced(kSpinner, "\n", "\\n")));
    }
  }

  double percentile(const Request& request, const std::string& prefix, int rounds, int percent) {
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
      const auto week = random_() % kAssignments;
      std::string path;
      for (std::size_t at = 0; at < request.path.size(); ++at) {
        const bool alone =
            at > 0 && std::string_view("/=").find(request.path[at - 1]) != std::string::npos;
        const char letter = alone ? request.path[at] : ' ';
        path += letter == 'S'   ? fmt::format("s{:04}", random_() % kStudents + 1)
                : letter == 'A' ? std::to_string(week + 1)
                : letter == 'P' ? fmt::format("p{}", week * kTasks + 1)
                : letter == 'N' ? std::to_string(submissions_ - static_cast<int>(random_() % 5000))
                                : std::string(1, request.path[at]);
      }
      times.push_back(time(request.who, "GET " + prefix + path));
    }
    std::ranges::sort(times);
    return times.at(static_cast<std::size_t>((rounds * percent + 99) / 100 - 1));
  }

 private:
  // In milliseconds, from connecting to the last byte.
  double time(const std::string& who, const std::string& line, const std::string& body = "") {
    const auto start = std::chrono::steady_clock::now();
    const std::string reply =
        daemon_.exchange(fmt::format("{} HTTP/1.1\r\nConnection: close\r\nAuthorization: Bearer "
                                     "{}\r\nContent-Length: {}\r\n\r\n{}",
                                     line, tokens_.at(who), body.size(), body));
    if (!reply.starts_with("HTTP/1.1 20")) throw std::runtime_error(line + ": " + reply);
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
  }

  std::int64_t submissions_;
  Daemon daemon_{
      "bundled_problems: false\nlanguages: {cpp: {precompile: }, cpp17: {precompile: }, java: "
      "{support: {files: []}}}\n"};
  std::map<std::string, std::string> tokens_;
  std::mt19937 random_{1};
};

void run(std::int64_t submissions) {
  Bench bench(submissions);
  const std::vector<Request> all = requests();
  std::vector<std::string> rows(all.size() + 2);
  for (const bool busy : {false, true}) {
    if (busy) bench.keep_workers_busy();
    for (std::size_t index = 0; index < all.size(); ++index) {
      if (!busy) rows[index] = fmt::format("{:<11}{:<44}", all[index].who, all[index].path);
      for (const char* prefix : {"", "/api/v1"}) {
        rows[index] += fmt::format("{:10.1f}", bench.percentile(all[index], prefix, kRounds, 95));
      }
    }
    for (const std::size_t index : {0UL, 1UL}) {
      const Request save{"instructor", std::string("/courses/big/gradebook/export?format=") +
                                           (index ? "xlsx" : "csv")};
      std::string& row = rows[all.size() + index];
      if (!busy) row = fmt::format("{:<11}{:<44}", save.who, save.path);
      row += fmt::format("{:20.0f}", bench.percentile(save, "/api/v1", kExportRounds, 100));
    }
  }
  fmt::print("{} students, {} submissions; p95 in ms\n{:>65}{:>10}{:>10}{:>10}\n{}\n", kStudents,
             submissions, "idle page", "idle API", "busy page", "busy API", joined(rows, "\n"));
}

}  // namespace
}  // namespace gavel::testing

int main(int argc, char** argv) {
  try {
    gavel::testing::run(argc > 1 ? std::stoll(argv[1]) : 1'000'000);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
