// Requests and replies, apart from sockets.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "judge/base/calendar.hpp"
#include "judge/base/files.hpp"

namespace gavel {

struct HttpRequest {
  std::string method;
  std::string target;
  std::map<std::string, std::string> headers;  // by names in lower case
  std::string address;
  std::string body;
  fs::path body_file;  // in place of `body`, for an upload
  Timestamp received;  // when the last of it came

  // These give "" for a missing one.
  std::string header(const std::string& name) const;
  std::string cookie(const std::string& name) const;
};

struct HttpReply {
  unsigned status = 200;
  std::string body;
  std::multimap<std::string, std::string> headers;
  fs::path body_file;  // in place of `body`
  // The caller asked to wait, and this judging has not changed yet.
  std::optional<std::int64_t> unchanged;
};

// With the headers that keep a browser from running or keeping what it should not.
HttpReply make_reply(unsigned status, std::string body, const std::string& type);
HttpReply error_reply(unsigned status, std::string_view message);
HttpReply redirect_to(const std::string& target);
// A user's file: a picture or a PDF is shown, and anything else is saved.
HttpReply download_reply(const std::string& filename, std::string body, fs::path body_file);

// For one part of a path or a query.
std::string percent_encoded(std::string_view text);

}  // namespace gavel
