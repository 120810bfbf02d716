#pragma once

#include <boost/json/value.hpp>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "judge/base/files.hpp"

namespace gavel {

// Calls a Gavel daemon's API over one connection, by HTTP or HTTPS. A refusal or a failure throws
// an Error with the server's own message; a reply that lists which parts of an upload failed does
// not.
class ApiClient {
 public:
  // The segments that follow /api/v1. Neither these nor a query are encoded yet.
  using Path = std::vector<std::string>;
  using Query = std::map<std::string, std::string>;

  ApiClient(const std::string& url, std::string token);
  ~ApiClient();

  boost::json::object get(const Path& path, const Query& query = {});
  // `method` is POST, PUT, PATCH or DELETE.
  boost::json::object send(const std::string& method, const Path& path,
                           const boost::json::object& body = {});
  boost::json::object upload(const Path& path, const Query& query, const Stream& body, Bytes size);
  // A file's bytes.
  std::string download(const Path& path, const Query& query);

 private:
  struct Request;
  struct Answer;
  struct Connection;

  Answer exchange(const Request& request);
  boost::json::object object_in(const Answer& answer) const;

  std::string url_;
  std::string token_;
  std::unique_ptr<Connection> connection_;
};

}  // namespace gavel
