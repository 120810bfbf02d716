#include "judge/web/http.hpp"

#include <boost/json/serialize.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "judge/model/text.hpp"

namespace gavel {
namespace {

constexpr const char* kPolicyHeader = "Content-Security-Policy";
constexpr const char* kPagePolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'";

std::string shown_type(const fs::path& filename) {
  const std::map<std::string, std::string> types{
      {".pdf", "application/pdf"}, {".png", "image/png"},    {".jpg", "image/jpeg"},
      {".jpeg", "image/jpeg"},     {".gif", "image/gif"},    {".webp", "image/webp"},
      {".bmp", "image/bmp"},       {".svg", "image/svg+xml"}};
  const auto found = types.find(lowered(filename.extension().native()));
  return found == types.end() ? "" : found->second;
}

}  // namespace

std::string HttpRequest::header(const std::string& name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? "" : found->second;
}

std::string HttpRequest::cookie(const std::string& name) const {
  for (const std::string& pair : split(header("cookie"), "; ")) {
    if (pair.starts_with(name + "=")) return pair.substr(name.size() + 1);
  }
  return "";
}

HttpReply make_reply(unsigned status, std::string body, const std::string& type) {
  HttpReply reply{status,
                  std::move(body),
                  {{"Content-Type", type},
                   {"Cache-Control", "no-store"},
                   {"X-Content-Type-Options", "nosniff"},
                   {"Referrer-Policy", "same-origin"},
                   {kPolicyHeader, kPagePolicy}}};
  if (status == 401) reply.headers.emplace("WWW-Authenticate", "Bearer");
  return reply;
}

HttpReply error_reply(unsigned status, std::string_view message) {
  return make_reply(status, serialize(boost::json::object{{"error", printable(message)}}) + "\n",
                    "application/json");
}

HttpReply redirect_to(const std::string& target) {
  HttpReply reply = make_reply(303, "", "text/plain");
  reply.headers.emplace("Location", target);
  return reply;
}

HttpReply download_reply(const std::string& filename, std::string body, fs::path body_file) {
  const std::string type = shown_type(filename);
  HttpReply reply =
      make_reply(200, std::move(body), type.empty() ? "application/octet-stream" : type);
  reply.body_file = std::move(body_file);
  reply.headers.emplace("Content-Disposition", std::string(type.empty() ? "attachment" : "inline") +
                                                   "; filename*=UTF-8''" +
                                                   percent_encoded(filename));
  // An SVG can hold script. A browser's PDF viewer is isolated already, and refuses a sandbox.
  reply.headers.find(kPolicyHeader)->second =
      type == "application/pdf"
          ? "frame-ancestors 'self'"
          : "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";
  return reply;
}

std::string percent_encoded(std::string_view text) {
  return boost::urls::encode(text, boost::urls::unreserved_chars);
}

}  // namespace gavel
