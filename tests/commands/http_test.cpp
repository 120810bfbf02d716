#include <arpa/inet.h>
#include <fmt/core.h>
#include <unistd.h>

#include "tests/commands/served.hpp"

namespace gavel::testing {
namespace {

class Http : public Served {
 protected:
  Fd open_connection() const {
    Fd connection(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const sockaddr_in address{AF_INET, htons(daemon_.port()), {htonl(INADDR_LOOPBACK)}};
    check(connect(connection.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
          "connect");
    return connection;
  }

  std::string exchange(const std::string& text) const {
    const Fd connection = open_connection();
    write_all(connection.get(), text, "send");
    return read_all(connection.get());
  }

  std::string head(const std::string& line) const {
    return fmt::format("{} HTTP/1.1\r\nConnection: close\r\nAuthorization: Bearer {}\r\n", line,
                       student_);
  }

  std::string post(const std::string& body) const {
    return exchange(fmt::format("{}Content-Length: {}\r\n\r\n{}", head("POST /api/v1/submissions"),
                                body.size(), body));
  }

  static auto answers(int status, const std::string& words) {
    return AllOf(StartsWith(fmt::format("HTTP/1.1 {} ", status)), HasSubstr(words));
  }
};

TEST_F(Http, SubmitsAndReports) {
  EXPECT_THAT(exchange("GET /healthz HTTP/1.0\r\n\r\n"), answers(200, "ok"));
  EXPECT_THAT(post(R"json({"problem": "sum", "language": "python", "source": "print(3)"})json"),
              answers(201, R"("id":1,)"));
  report(student_, 1);
  EXPECT_THAT(exchange(head("GET /api/v1/submissions/1") + "\r\n"),
              answers(200, R"("verdict":"WA")"));
}

TEST_F(Http, EveryRouteNeedsAToken) {
  for (const char* line :
       {"GET /api/v1/me", "GET /api/v1/languages", "GET /api/v1/problems", "POST /api/v1/problems",
        "POST /api/v1/%70roblems", "GET /api/v1/problems/sum", "GET /api/v1/uploads/x",
        "POST /api/v1/submissions", "GET /api/v1/submissions", "GET /api/v1/submissions/1",
        "GET /api/v1/submissions/1/source"}) {
    EXPECT_THAT(exchange(replaced(head(line), student_, "wrong") + "\r\n"), answers(401, "token"))
        << line;
  }
}

TEST_F(Http, ABadRequestIsNamedAndChangesNothing) {
  EXPECT_THAT(post("{\"problem\": "), answers(400, "not valid JSON"));
  EXPECT_THAT(post(std::string(100'000, '[')), answers(400, "not valid JSON"));
  EXPECT_THAT(post("[]"), answers(400, "JSON object"));
  EXPECT_THAT(post(R"({"problem": 1})"), answers(400, "`problem` must be a string"));
  EXPECT_THAT(post(R"({"problem": "sum", "language": "c"})"), answers(400, "`source` is missing"));
  EXPECT_THAT(post(R"({"problem": "sum", "lang": "c"})"), answers(400, "unknown field `lang`"));
  EXPECT_THAT(post(R"({"problem": "x' OR 1 --", "language": "c", "source": "x"})"),
              answers(404, "no problem"));
  EXPECT_THAT(post(R"({"problem": "sum", "language": "ada", "source": "x"})"),
              answers(400, "unknown language `ada`"));
  EXPECT_THAT(exchange(head("GET /api/v1/submissions/x") + "\r\n"), answers(400, "whole number"));
  EXPECT_THAT(exchange(head("GET /api/v1/submissions?limit=1e9") + "\r\n"),
              answers(400, "`limit`"));
  EXPECT_THAT(exchange(head("DELETE /api/v1/submissions/1") + "\r\n"), answers(405, "use GET"));
  EXPECT_THAT(exchange(head("GET /api/v2") + "\r\n"), answers(404, "/api/v1"));
  EXPECT_THAT(exchange("\x16\x03\x01 hello\r\n\r\n"), answers(400, "not a valid HTTP request"));
  EXPECT_EQ(daemon_.as(instructor_, {"list", "--json"}).out, "{\"submissions\":[]}\n");
}

TEST_F(Http, OversizedRequestsAreRefused) {
  const std::string start = head("POST /api/v1/submissions");
  EXPECT_THAT(post(R"({"problem": "sum", "language": "c", "source": ")" +
                   std::string(200'000, 'x') + "\"}"),
              answers(413, "128 KiB"));
  EXPECT_THAT(post(std::string(MiB(20).size(), ' ')), answers(413, "4 MiB"));
  EXPECT_THAT(exchange(start + "Content-Length: 999999999999\r\n\r\n"), answers(413, "limit"));
  EXPECT_THAT(exchange(start + "Transfer-Encoding: chunked\r\n\r\n500000\r\n" +
                       std::string(MiB(5).size(), ' ')),
              answers(413, "4 MiB"));
  EXPECT_THAT(exchange(start + "X: " + std::string(20'000, 'x') + "\r\n\r\n"),
              answers(431, "16 KiB"));
  EXPECT_THAT(exchange(head("POST /api/v1/problems") + "Content-Length: 999999999\r\n\r\n"),
              answers(403, "only instructors"));
}

TEST_F(Http, StalledClientsDelayNobody) {
  std::vector<Fd> stalled;
  for (int count = 0; count < 100; ++count) {
    stalled.push_back(open_connection());
    write_all(stalled.back().get(), head("POST /api/v1/submissions") + "Content-Length: 9\r\n\r\n{",
              "send");
  }
  EXPECT_EQ(submit(student_, kSumInPython, {"--wait"}).code, 0);
  char letter = 0;
  EXPECT_EQ(recv(stalled[0].get(), &letter, 1, MSG_DONTWAIT), -1)
      << "it was served only after a timeout";
}

}  // namespace
}  // namespace gavel::testing
