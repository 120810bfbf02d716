#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include "judge/web/client.hpp"
#include "tests/commands/served.hpp"

namespace gavel::testing {
namespace {

class Http : public Served {
 protected:
  std::string exchange(const std::string& text) const { return daemon_.exchange(text); }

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

TEST_F(Http, AnUploadThatChangesSizeIsNotTakenForWhole) {
  const std::string tar = execute({"tar", "-c", "-C", daemon_.home(), "sum"}).out;
  const auto upload = [&](const std::string& id, std::string_view more) {
    const Stream pieces = [&](const Sink& take) {
      take(tar);
      take(more);
    };
    ApiClient(daemon_.url(), instructor_)
        .upload({"problems"}, {{"id", id}}, pieces, bytes(tar.size()));
  };
  EXPECT_THAT(refusal([&] { upload("grown", "more"); }),
              HasSubstr("changed while it was being sent"));
  upload("whole", "");
  EXPECT_THAT(daemon_.as(instructor_, {"problem", "list"}).out,
              AllOf(HasSubstr("whole"), Not(HasSubstr("grown"))));
}

TEST_F(Http, APageThatFollowsAJudgingGetsOnlyTheLatestTests) {
  Files tests;
  for (int test = 10; test < 40; ++test) {
    tests[fmt::format("data/secret/x{}.in", test)] = "1 2\n";
    tests[fmt::format("data/secret/x{}.ans", test)] = "3\n";
  }
  add_problem(tests);
  submit(student_, kSumInPython, {"--wait"});
  EXPECT_THAT(exchange(head("GET /submissions/1?after=1") + "\r\n"),
              AllOf(HasSubstr("secret/x20"), Not(HasSubstr("secret/x19"))));
  EXPECT_THAT(exchange(head("GET /submissions/1") + "\r\n"), HasSubstr("secret/x19"));
}

TEST_F(Http, StalledClientsDelayNobody) {
  std::vector<Fd> stalled;
  for (int count = 0; count < 100; ++count) {
    stalled.push_back(daemon_.open_connection());
    write_all(stalled.back().get(), head("POST /api/v1/submissions") + "Content-Length: 9\r\n\r\n{",
              "send");
  }
  EXPECT_EQ(submit(student_, kSumInPython, {"--wait"}).code, 0);
  char letter = 0;
  EXPECT_EQ(recv(stalled[0].get(), &letter, 1, MSG_DONTWAIT), -1)
      << "it was served only after a timeout";
}

TEST_F(Http, ConnectionsNeverTakeTheDescriptorsThatJudgingNeeds) {
  const rlimit few{300, 300};
  ASSERT_EQ(prlimit(daemon_.process().id(), RLIMIT_NOFILE, &few, nullptr), 0);
  ApiClient early(daemon_.url(), student_);
  early.get({"me"});
  std::vector<Fd> idle(400);
  for (Fd& connection : idle) connection = daemon_.open_connection();
  EXPECT_THAT(daemon_.as(student_, {"list"}).err, HasSubstr("too many connections"));

  early.send("POST", {"submissions"}, {{"problem", "sum"}, {"language", "c"}, {"source", kSumInC}});
  ASSERT_TRUE(eventually([&] { return early.get({"submissions", "1"}).contains("verdict"); }));
  EXPECT_EQ(early.get({"submissions", "1"}).at("verdict"), "AC");
  idle.clear();
  EXPECT_TRUE(eventually([&] { return daemon_.as(student_, {"list"}).code == 0; }));
}

TEST_F(Http, LargeBodiesShareOneLimitThatSmallOnesNeverMeet) {
  const std::string unfinished = head("POST /api/v1/submissions") +
                                 "Content-Length: 4194304\r\n\r\n" + std::string(4'190'000, ' ');
  const std::string large(MiB(1).size(), ' ');
  std::vector<Fd> stalled;
  // If the daemon reads the two at once, it may refuse the stalled one instead.
  while (stalled.size() < 128 || !post(large).starts_with("HTTP/1.1 503 ")) {
    ASSERT_LT(stalled.size(), 300);
    write_all(stalled.emplace_back(daemon_.open_connection()).get(), unfinished, "send");
  }
  EXPECT_EQ(submit(student_, kSumInPython).code, 0);
  stalled.clear();
  EXPECT_TRUE(eventually([&] { return post(large).starts_with("HTTP/1.1 400 "); }));
}

// Stands in for a reverse proxy: prints its port, then the target of each request.
constexpr const char* kTlsServer = R"(
import http.server, ssl, sys
class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        print(self.path, flush=True)
        self.wfile.write(b'HTTP/1.0 200 OK\r\nContent-Length: 14\r\n\r\n{"courses":[]}')
context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain(*sys.argv[1:])
server = http.server.HTTPServer(('127.0.0.1', 0), Handler)
server.socket = context.wrap_socket(server.socket, server_side=True)
print(server.server_port, flush=True)
server.serve_forever()
)";

TEST(Https, TheTokenGoesOnlyToATrustedCertificateForThatHost) {
  if (!fs::exists("/usr/bin/openssl")) GTEST_SKIP() << "NOT TESTED: openssl is not installed";
  const TempFolder folder;
  const std::string certificate = folder.path() / "certificate.pem";
  const std::string key = folder.path() / "key.pem";
  execute({"openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=localhost",
           "-keyout", key, "-out", certificate});
  const Process server({"python3", "-c", kTlsServer, certificate, key});
  eventually([&] { return server.ended() || server.out().ends_with('\n'); });
  ASSERT_FALSE(server.ended()) << server.err();
  const std::string port(trimmed(server.out()));
  const auto list = [&](const std::string& host, const std::string& trusted) {
    return execute({built("gavel"), "course", "list"},
                   {fmt::format("GAVEL_URL=https://{}:{}", host, port), "GAVEL_TOKEN=token",
                    "SSL_CERT_FILE=" + trusted});
  };
  EXPECT_THAT(list("localhost", "/dev/null").err, HasSubstr("self-signed"));
  EXPECT_THAT(list("127.0.0.1", certificate).err, HasSubstr("mismatch"));
  EXPECT_EQ(list("localhost", certificate).code, 0);
  EXPECT_THAT(split(server.out()), ElementsAre(port, "/api/v1/courses"));
}

}  // namespace
}  // namespace gavel::testing
