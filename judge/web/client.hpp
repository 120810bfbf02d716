#pragma once

#include <boost/json/value.hpp>
#include <map>
#include <memory>
#include <string>

#include "judge/base/files.hpp"

namespace gavel {

// Calls a Gavel daemon's API over one connection. A refusal or a failure throws an Error with the
// server's own message; a reply that lists which problems of an upload failed does not.
class ApiClient {
 public:
  using Query = std::map<std::string, std::string>;

  ApiClient(const std::string& url, std::string token);
  ~ApiClient();

  // `path` is what follows /api/v1/, not yet encoded.
  boost::json::object get(const std::string& path, const Query& query = {});
  boost::json::object post(const std::string& path, const boost::json::object& body);
  boost::json::object upload(const std::string& path, const Query& query, const fs::path& file);

 private:
  boost::json::object exchange(bool post, const std::string& path, const Query& query,
                               const Stream& body, Bytes size, const char* type);

  struct Connection;
  std::string url_;
  std::string token_;
  std::unique_ptr<Connection> connection_;
};

}  // namespace gavel
