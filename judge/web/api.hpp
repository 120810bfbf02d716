// The routes of the HTTP API, apart from sockets.
#pragma once

#include <optional>
#include <string>

#include "judge/service/submission_service.hpp"

namespace gavel {

struct HttpRequest {
  std::string method;
  std::string target;
  std::string authorization;
  std::string body;
  fs::path body_file;  // in place of `body`, for an upload
};

struct HttpReply {
  unsigned status = 200;
  std::string body;
  // The caller asked to wait, and this submission has not changed yet.
  std::optional<std::int64_t> unchanged;
};

HttpReply error_reply(unsigned status, std::string_view message);

// Any thread may call it. It blocks, and does not throw.
class Api {
 public:
  Api(Database& database, const ProblemService& problems, const SubmissionService& submissions)
      : database_(database), problems_(problems), submissions_(submissions) {}

  // An upload's body goes to a file, and is read only if `check_upload` gives 200.
  static bool is_upload(const HttpRequest& request);
  HttpReply check_upload(const HttpRequest& request) const;

  HttpReply handle(const HttpRequest& request) const;

 private:
  HttpReply route(const HttpRequest& request) const;
  User caller(const HttpRequest& request) const;

  Database& database_;
  const ProblemService& problems_;
  const SubmissionService& submissions_;
};

}  // namespace gavel
